/* A token bucket: a steady allowance that can be saved up to a limit. */
#ifndef BASE_TOKEN_BUCKET_H
#define BASE_TOKEN_BUCKET_H

#include "base/maths.h"

/* Starts full from `(TokenBucket){.per_second = r, .capacity = c}`. */
typedef struct {
    double per_second, capacity;
    double used, used_at;
} TokenBucket;

/* Negative after an overdraft. */
static inline double bucket_level(const TokenBucket *bucket, double now)
{
    const double refilled = (now - bucket->used_at) * bucket->per_second;
    return bucket->capacity - real_max(0, bucket->used - refilled);
}

/* Takes `amount` whether or not it is there. The debt stops at one bucketful. */
static inline void bucket_spend(TokenBucket *bucket, double amount, double now)
{
    const double used = bucket->capacity - bucket_level(bucket, now) + amount;
    bucket->used = real_min(used, 2 * bucket->capacity);
    bucket->used_at = now;
}

/* Takes `amount` only if it is there. */
static inline bool bucket_allows(TokenBucket *bucket, double amount, double now)
{
    const bool allowed = bucket_level(bucket, now) >= amount;
    bucket_spend(bucket, allowed ? amount : 0, now);
    return allowed;
}

#endif
