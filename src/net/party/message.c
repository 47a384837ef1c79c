#include "net/party/message.h"

#include "net/transport/transport.h"

static void member_number_wire(Wire *wire, int *member)
{
    wire_int(wire, member, 0, PARTY_SIZE - 1);
}

static void standing_wire(Wire *wire, Standing *standing)
{
    wire_uint(wire, &standing->party, UINT32_MAX);
    if (standing->party != 0) {
        member_number_wire(wire, &standing->member);
        wire_bool(wire, &standing->hosting);
        wire_bool(wire, &standing->dozed);
        wire_int(wire, &standing->size, 0, PARTY_SIZE);
        wire_int(wire, &standing->term, 0, 0xffff);
    }
}

static void request_wire(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_KNOCK:
        application_wire(wire, &message->knock.application);
        standing_wire(wire, &message->knock.standing);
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
        message->share.seat = field_choice(wire, message->share.seat, HERO_COUNT - 1);
        field_span(wire, &message->share.bytes, SHARE_LIMIT);
        break;
    case MESSAGE_FETCH:
    case MESSAGE_PIECE:
        wire_uint(wire, &message->piece.cargo, UINT32_MAX);
        wire_int(wire, &message->piece.offset, 0, CARGO_LIMIT);
        field_span(wire, &message->piece.bytes, message->kind == MESSAGE_PIECE ? PIECE_SIZE : 0);
        break;
    default:
        wire_bool(wire, &message->pause);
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
        for (int i = 0; i < PARTY_SIZE; i++) {
            wire_int(wire, &message->pings_ms[i], 0, PING_LIMIT_MS);
        }
        break;
    case MESSAGE_RECEIPT:
        serial_wire(wire, &message->receipt);
        break;
    case MESSAGE_NOTES:
        serial_wire(wire, &message->notes.start);
        field_span(wire, &message->notes.records, STREAM_WINDOW);
        break;
    default:
        wire_int(wire, &message->poses.attempt, 0, 255);
        serial_wire(wire, &message->poses.tick);
        field_span(wire, &message->poses.bytes, LOSSY_LIMIT);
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
    wire_uint(wire, &order->cargo.id, UINT32_MAX);
    wire_int(wire, &order->cargo.size, 0, CARGO_LIMIT);
    wire_int(wire, &order->cargo.stem_size, 0, CARGO_LIMIT);
    wire_uint(wire, &order->cargo.stem_hash, UINT32_MAX);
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
}

void note_wire(Wire *wire, Note *note)
{
    note->kind = field_choice(wire, note->kind, NOTE_ENTERED);
    switch (note->kind) {
    case NOTE_CLAIM:
        claim_wire(wire, &note->claim);
        break;
    case NOTE_ATTEMPT:
        order_wire(wire, &note->attempt);
        break;
    case NOTE_POSE:
        wire_int(wire, &note->latest.tick, 0, CLAIM_TICK_LIMIT);
        pose_wire(wire, &note->latest.pose);
        break;
    case NOTE_SCHEDULE:
        schedule_wire(wire, &note->schedule);
        break;
    case NOTE_ENTERED:
        wire_int(wire, &note->entered, 0, 255);
        break;
    }
}
