#include "net/transport/dns.h"

#include "net/transport/sockets.h"

typedef struct {
    Endpoint endpoint;
    ENetAddress answer;
    bool found;
} Question;

static void ask_resolver(void *data)
{
    Question *question = data;
    enet_initialize();
    question->found = enet_address_set_host(&question->answer, question->endpoint.host) == 0;
    enet_deinitialize();
}

Lookup lookup_start(const Endpoint *endpoint)
{
    Question question = {.endpoint = *endpoint, .answer.port = (enet_uint16)endpoint->port};
    if (enet_address_set_host_ip(&question.answer, endpoint->host) == 0) {
        return (Lookup){.address = address_from_enet(question.answer)};
    }
    return (Lookup){.errand = errand_start(ask_resolver, &question, sizeof question)};
}

LookupState lookup_poll(const Lookup *lookup, Address *address)
{
    if (lookup->errand == NULL) {
        *address = lookup->address;
        return LOOKUP_FOUND;
    }
    const Question *question = errand_result(lookup->errand);
    if (question == NULL) {
        return LOOKUP_BUSY;
    }
    *address = address_from_enet(question->answer);
    return question->found ? LOOKUP_FOUND : LOOKUP_FAILED;
}

void lookup_end(Lookup *lookup)
{
    errand_release(lookup->errand);
    *lookup = (Lookup){0};
}
