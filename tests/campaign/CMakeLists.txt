kingsbreach_tests(test_scene kb_solver kb_records)

add_test(NAME campaign.reliability COMMAND campaign_known_plans_test --reliability)
set_tests_properties(campaign.reliability PROPERTIES LABELS release-only)
