/* What `host` and `join` share: their options, and playing a script online with no window. */
#ifndef CLI_PEER_H
#define CLI_PEER_H

#include "cli/common.h"
#include "game/drivers/net_driver.h"
#include "game/game.h"

/* clang-format off */
#define PEER_OPTIONS                                                                           \
    {"--code", "CODE", .help = "any text; a party with a code admits nobody without it"},      \
    {"--relay", "ADDR", .help = "meet at this relay (HOST or HOST:PORT)"},                     \
    {"--stun", "ADDR", .help = "meet by hole punching, asking this STUN server"},              \
    {"--name", "NAME", .help = "what the others see you as"},                                  \
    {"--headless", .help = "play one attempt from a script in real time, and print a report"}, \
    {"--script", "S", "headless: the inputs of this peer's classes", .reads = FILE_SCRIPT},    \
    {"--ticks", "N", "headless: stop after N ticks (default: the script's length + 300)",      \
     .max = SCRIPT_TICK_LIMIT},                                                                \
    {"--record", "REPLAY", "headless: also write a replay of this peer's view",                \
     .writes = FILE_REPLAY},                                                                   \
    JSON_OPTION
/* clang-format on */

/* Adds to `def` what PEER_OPTIONS say. Fails on wrong usage. */
bool peer_read_options(const Arguments *arguments, SessionDef *def, Error *err);

/* Hosts or joins, with a window or without, until that is over. */
Status peer_run(const Arguments *arguments, const SessionDef *def);

/* The part of peer_run for --headless. */
Status peer_run_headless(const Arguments *arguments, const SessionDef *def);

#endif
