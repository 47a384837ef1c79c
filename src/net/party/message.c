#include "net/party/message.h"

static void member_number_wire(Wire *wire, int *member)
{
    wire_int(wire, member, 0, MEMBER_CAPACITY - 1);
}

static void host_rank_wire(Wire *wire, HostRank *rank)
{
    wire_uint(wire, &rank->party, UINT32_MAX);
    if (rank->party != 0) {
        member_number_wire(wire, &rank->member);
        wire_bool(wire, &rank->hosting);
        wire_bool(wire, &rank->stalled);
        wire_int(wire, &rank->size, 0, MEMBER_CAPACITY);
        wire_int(wire, &rank->term, 0, 0xffff);
    }
}

static void request_wire(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_JOIN:
        join_request_wire(wire, &message->join.request);
        host_rank_wire(wire, &message->join.rank);
        break;
    case MESSAGE_REFUSAL:
        message->refusal.reason = field_choice(wire, message->refusal.reason, REFUSAL_ELSEWHERE);
        address_wire(wire, &message->refusal.host);
        break;
    case MESSAGE_ROSTER:
        member_number_wire(wire, &message->roster.you);
        roster_wire(wire, &message->roster.roster);
        break;
    case MESSAGE_CHOICE:
        wire_int(wire, &message->choice.player, 0, HERO_COUNT - 1);
        message->choice.seat = field_choice(wire, message->choice.seat, NO_HERO);
        break;
    case MESSAGE_READY:
        wire_bool(wire, &message->ready);
        break;
    case MESSAGE_CHAT:
        member_number_wire(wire, &message->chat.member);
        typed_text_wire(wire, message->chat.text, sizeof message->chat.text);
        break;
    case MESSAGE_SHARE:
        member_number_wire(wire, &message->share.member);
        wire_int(wire, &message->share.slot, 0, SHARE_SLOTS - 1);
        field_span(wire, &message->share.bytes, SHARE_LIMIT);
        break;
    case MESSAGE_FETCH:
    case MESSAGE_PIECE:
        wire_uint(wire, &message->piece.bundle, UINT32_MAX);
        wire_int(wire, &message->piece.offset, 0, BUNDLE_LIMIT);
        field_span(wire, &message->piece.bytes, message->kind == MESSAGE_PIECE ? PIECE_SIZE : 0);
        break;
    case MESSAGE_PAUSE:
        wire_bool(wire, &message->pause);
        break;
    case MESSAGE_ATTENTION:
        message->attention.seat = field_choice(wire, message->attention.seat, HERO_COUNT - 1);
        message->attention.state = field_choice(wire, message->attention.state, ATTENTION_STOOD_IN);
        break;
    case MESSAGE_POINT:
        member_number_wire(wire, &message->point.member);
        point_wire(wire, &message->point.at);
        break;
    default:
        message->succession.stage = field_choice(wire, message->succession.stage, SUCCESSION_OFF);
        member_number_wire(wire, &message->succession.heir);
        break;
    }
}

static void frame_part_wire(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_QUESTION:
        field_seconds(wire, &message->asked_at);
        break;
    case MESSAGE_ANSWER:
        field_seconds(wire, &message->answer.asked_at);
        field_seconds(wire, &message->answer.heard_at);
        field_seconds(wire, &message->answer.answered_at);
        break;
    case MESSAGE_PINGS:
        for (int i = 0; i < MEMBER_CAPACITY; i++) {
            wire_int(wire, &message->pings_ms[i], 0, PING_LIMIT_MS);
        }
        break;
    case MESSAGE_ACK:
        sequence_wire(wire, &message->ack);
        break;
    default:
        sequence_wire(wire, &message->updates.start);
        field_span(wire, &message->updates.records, STREAM_WINDOW);
        break;
    }
}

void message_wire(Wire *wire, Message *message)
{
    message->kind = field_choice(wire, message->kind, MESSAGE_KIND_COUNT - 1);
    if (message->kind < MESSAGE_QUESTION) {
        request_wire(wire, message);
    } else {
        frame_part_wire(wire, message);
    }
}

static void order_wire(Wire *wire, AttemptOrder *order)
{
    wire_int(wire, &order->number, 0, 255);
    wire_uint(wire, &order->bundle.id, UINT32_MAX);
    wire_int(wire, &order->bundle.size, 0, BUNDLE_LIMIT);
    wire_int(wire, &order->bundle.prefix_size, 0, BUNDLE_LIMIT);
    wire_uint(wire, &order->bundle.prefix_hash, UINT32_MAX);
    wire_int(wire, &order->opening_size, 0, OPENING_LIMIT);
    wire_bytes(wire, order->opening, (size_t)order->opening_size);
}

static void schedule_wire(Wire *wire, Schedule *schedule)
{
    wire_bool(wire, &schedule->started);
    field_seconds(wire, &schedule->origin);
    wire_int(wire, &schedule->origin_tick, 0, NEVER_STOPS);
    wire_int(wire, &schedule->stop_tick, 0, NEVER_STOPS);
    member_number_wire(wire, &schedule->paused_by);
    wire_int(wire, &schedule->speed, 1, 100);
    wire_int(wire, &schedule->skip_tick, 0, NEVER_STOPS);
}

/* It takes up the rest of its record. */
static void journal_part_wire(Wire *wire, Span *part)
{
    if (wire->out != NULL) {
        memcpy(wire->out + wire->used, part->bytes, (size_t)part->size);
    } else {
        *part = (Span){wire->in + wire->used, (int)(wire->size - wire->used)};
    }
    wire->used += (size_t)part->size;
}

void update_wire(Wire *wire, Update *update)
{
    update->kind = field_choice(wire, update->kind, UPDATE_CHECK);
    switch (update->kind) {
    case UPDATE_JOURNAL:
        journal_part_wire(wire, &update->journal);
        break;
    case UPDATE_ATTEMPT:
        order_wire(wire, &update->attempt);
        break;
    case UPDATE_HANDOVER:
        update->seat = field_choice(wire, update->seat, HERO_COUNT - 1);
        break;
    case UPDATE_SCHEDULE:
        schedule_wire(wire, &update->schedule);
        break;
    case UPDATE_WRITING:
    case UPDATE_ENTERED:
        wire_int(wire, &update->number, 0, 255);
        break;
    case UPDATE_CHECK:
        wire_int(wire, &update->check.tick, 0, TICK_LIMIT);
        wire_uint(wire, &update->check.hash, UINT32_MAX);
        break;
    }
}
