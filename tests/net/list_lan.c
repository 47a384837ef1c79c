/* Prints the games on the LAN, as the join screen would list them, once there are COUNT of
 * them or SECONDS have passed: `list_lan COUNT SECONDS`. */
#include <stdio.h>
#include <stdlib.h>

#include "base/wall_clock.h"
#include "net/transport/lan_discovery.h"

int main(int argc, char **argv)
{
    const long count = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    const double until = wall_seconds() + (argc > 2 ? strtod(argv[2], NULL) : 10);
    Error err;
    LanList *list = lan_list_create(&err);
    if (list == NULL) {
        fprintf(stderr, "%s\n", err.text);
        return 1;
    }
    while (lan_list_count(list) < count && wall_seconds() < until) {
        wall_sleep(0.02);
        lan_list_update(list, wall_seconds());
    }
    for (int i = 0; i < lan_list_count(list); i++) {
        const LanGame *game = lan_list_game(list, i);
        const Endpoint endpoint = address_endpoint(game->address);
        printf("%s %s, %d playing, %s\n", endpoint_text(&endpoint).text, game->host, game->players,
               game->has_code ? "code" : "open");
    }
    lan_list_destroy(list);
    return 0;
}
