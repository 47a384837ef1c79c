/* Most changes to the bytes of JSON only break its syntax. So three times in four, an input that
 * parses has a value changed instead. */
#include "base/random.h"
#include "content/json.h"
#include "fuzz/fuzz.h"

/* NOLINTBEGIN: libFuzzer names these */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
/* NOLINTEND */

typedef struct {
    cJSON *parent, *node;
} Branch;

/* The tree must have a child. */
static Branch any_branch(cJSON *tree, Random *random)
{
    Branch branch = {.node = tree};
    do {
        branch.parent = branch.node;
        branch.node = cJSON_GetArrayItem(
            branch.parent, random_int(random, 0, cJSON_GetArraySize(branch.parent) - 1));
    } while (branch.node->child != NULL && random_chance(random, 0.85));
    return branch;
}

static double number_like(double number, Random *random)
{
    static const double EDGES[] = {0, -1, 1, 1e-9, 255, 256, 3600, 9999, 65535, 1e6, INT32_MAX};
    switch (random_int(random, 0, 3)) {
    case 0:
        return EDGES[random_int(random, 0, COUNT_OF(EDGES) - 1)];
    case 1:
        return number + random_real(random, -1, 1);
    default:
        return number + random_int(random, -6, 6) / 2.0;
    }
}

static const char *any_name(Random *random)
{
    const Rules *rules = fuzz_rules();
    switch (random_int(random, 0, 2)) {
    case 0:
        return rules->enemy_kinds[random_int(random, 0, rules->enemy_kind_count - 1)].name;
    case 1:
        return rules->prop_kinds[random_int(random, 0, rules->prop_kind_count - 1)].name;
    default:
        return rules->gear.items[random_int(random, 0, rules->gear.item_count - 1)].name;
    }
}

static cJSON *value_like(const cJSON *node, cJSON *tree, Random *random)
{
    if (cJSON_IsNumber(node) && random_chance(random, 0.9)) {
        return cJSON_CreateNumber(number_like(node->valuedouble, random));
    }
    if (cJSON_IsString(node) && random_chance(random, 0.4)) {
        return cJSON_CreateString(any_name(random));
    }
    if (cJSON_IsBool(node)) {
        return cJSON_CreateBool(cJSON_IsFalse(node));
    }
    return cJSON_Duplicate(any_branch(tree, random).node, true);
}

static void change(cJSON *tree, Random *random)
{
    const Branch branch = any_branch(tree, random);
    if (random_chance(random, 0.1)) {
        cJSON_Delete(cJSON_DetachItemViaPointer(branch.parent, branch.node));
    } else if (cJSON_IsArray(branch.node) && branch.node->child != NULL) {
        for (int copies = 1 << random_int(random, 0, 5); copies > 0; copies--) {
            cJSON_AddItemToArray(branch.node, cJSON_Duplicate(branch.node->child, true));
        }
    } else {
        cJSON *value = value_like(branch.node, tree, random);
        cJSON_free(value->string);
        value->string = branch.node->string;
        branch.node->string = NULL;
        cJSON_ReplaceItemViaPointer(branch.parent, branch.node, value);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, /* NOLINT */
                               unsigned seed)
{
    Random random = {seed};
    cJSON *tree =
        random_chance(&random, 0.75) ? cJSON_ParseWithLength((const char *)bytes, size) : NULL;
    char *text = NULL;
    if (tree != NULL && tree->child != NULL) {
        change(tree, &random);
        text = cJSON_PrintUnformatted(tree);
    }
    const size_t length = text != NULL ? strlen(text) : SIZE_MAX;
    if (length <= capacity) {
        memcpy(bytes, text, length); /* NOLINT: an input has no NUL */
    }
    cJSON_free(text);
    cJSON_Delete(tree);
    return length <= capacity ? length : LLVMFuzzerMutate(bytes, size, capacity);
}
