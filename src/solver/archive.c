#include "solver/archive.h"

int niche_by_outcome(const Niche *a, const Niche *b)
{
    return trial_compare(&a->best, &b->best);
}

int niche_by_novelty(const Niche *a, const Niche *b)
{
    return a->answered != b->answered ? b->answered - a->answered : niche_by_outcome(a, b);
}

int niche_by_steadiness(const Niche *a, const Niche *b)
{
    const int lead = trial_steadiness(&a->steadiest) - trial_steadiness(&b->steadiest);
    return lead != 0 && trial_is_clean(&a->best) && trial_is_clean(&b->best)
               ? lead
               : niche_by_outcome(a, b);
}

/* The place of the trial's niche, or -1. */
static int place_of(const Archive *archive, const Trial *trial)
{
    for (int i = 0; i < archive->count; i++) {
        const Trial *held = &archive->niches[i].best;
        if (held->answer == trial->answer && held->dead == trial->dead) {
            return i;
        }
    }
    return -1;
}

int archive_steadiness(const Archive *archive, const Trial *trial)
{
    const int place = place_of(archive, trial);
    return place >= 0 ? trial_steadiness(&archive->niches[place].steadiest) : 0;
}

/* Room for a newcomer, in place of a niche that is neither as good nor known to be steady. */
static Niche *vacancy_for(Archive *archive, const Trial *trial)
{
    if (archive->count < NICHE_CAPACITY) {
        return &archive->niches[archive->count++];
    }
    Niche *worst = NULL;
    for (int i = 0; i < archive->count; i++) {
        Niche *niche = &archive->niches[i];
        if (trial_steadiness(&niche->steadiest) < 500 &&
            trial_compare(worst != NULL ? &worst->best : trial, &niche->best) >= 0) {
            worst = niche;
        }
    }
    return worst;
}

static void archive_store(Archive *archive, const Trial *trial)
{
    const int place = place_of(archive, trial);
    if (place < 0) {
        Niche *vacancy = vacancy_for(archive, trial);
        if (vacancy != NULL) {
            *vacancy = (Niche){.best = *trial, .steadiest = *trial};
        }
        return;
    }
    Niche *niche = &archive->niches[place];
    /* A tie goes to the newcomer, so that the search drifts across level ground. */
    if (trial_compare(trial, &niche->best) >= 0) {
        niche->best = *trial;
    }
    if (niche->steadiest.sloppy_runs == 0 && trial->sloppy_runs == 0) {
        niche->steadiest = niche->best;
    } else if (trial->sloppy_runs > 0 &&
               (niche->steadiest.sloppy_runs == 0 ||
                trial_steadiness(trial) > trial_steadiness(&niche->steadiest))) {
        niche->steadiest = *trial;
    }
}

void archive_add(Archive *archive, const Trial *trial)
{
    archive_store(archive, trial);
    const int clean = place_of(archive, &(Trial){.answer = trial->answer});
    for (int i = 0; i < archive->count && clean >= 0; i++) {
        Niche *niche = &archive->niches[i];
        if (niche->best.answer == trial->answer) {
            niche->answered = archive->niches[clean].best.cleared;
        }
    }
}

void archive_add_runs(Archive *archive, const Trial *trial)
{
    const int place = place_of(archive, trial);
    if (place < 0) {
        return;
    }
    Niche *niche = &archive->niches[place];
    if (plan_same(&niche->steadiest.plan, &trial->plan)) {
        niche->steadiest.sloppy_runs += trial->sloppy_runs;
        niche->steadiest.sloppy_clears += trial->sloppy_clears;
        niche->steadiest.failure =
            trial->failure.culprit >= 0 ? trial->failure : niche->steadiest.failure;
    }
}

const Niche *archive_best(const Archive *archive, NicheOrder *order)
{
    const Niche *best = &archive->niches[0];
    for (int i = 1; i < archive->count; i++) {
        best = order(&archive->niches[i], best) > 0 ? &archive->niches[i] : best;
    }
    return best;
}

const Niche *archive_pick(const Archive *archive, NicheOrder *order, int tries, Random *random)
{
    const Niche *best = &archive->niches[random_int(random, 0, archive->count - 1)];
    for (int i = 1; i < tries; i++) {
        const Niche *other = &archive->niches[random_int(random, 0, archive->count - 1)];
        best = order(other, best) > 0 ? other : best;
    }
    return best;
}
