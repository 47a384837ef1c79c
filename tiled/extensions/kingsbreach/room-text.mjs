// A room file's text to plain data and back. Nothing here knows of Tiled.

export const FORMAT = 1;
export const SIDE_LIMIT = 256;
export const ROOM_KEYS = ["format", "name", "hint", "theme", "seed", "tiles", "starts", "enemies", "props"];
export const THING_KEYS = {enemies: ["kind", "at", "alert", "round", "rings"], props: ["kind", "at", "opens"]};
// The key that holds a point, which a map shows as a target.
export const TARGET_KEYS = {enemies: "rings", props: "opens"};

export function fail(place, cause) {
    throw new Error(`${place}: ${cause}`);
}

function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}

function expect(holds, place, what) {
    if (!holds) {
        fail(place, `expected ${what}`);
    }
}

function expectPoint(value, place) {
    expect(Array.isArray(value) && value.length === 2 && value.every(Number.isFinite), place, "[x, y]");
}

function expectOptionalText(value, place) {
    expect(value === undefined || typeof value === "string", place, "text in quotes");
}

// As the game reads them: known keys match in any letter case, and null is as good as missing.
function withPlainKeys(object, known, place) {
    expect(isObject(object), place, "an object in { }");
    const plain = Object.create(null);
    for (const key of Object.keys(object)) {
        const isKnown = known.includes(key.toLowerCase());
        const name = isKnown ? key.toLowerCase() : key;
        if (name in plain) {
            fail(place, `"${name}" is given twice`);
        }
        if (!isKnown || object[key] !== null) {
            plain[name] = object[key];
        }
    }
    return plain;
}

// JSON.parse would keep the last of two equal keys, and say nothing.
function refuseRepeatedKeys(text) {
    const open = [];
    for (const token of text.match(/"(?:[^"\\]|\\.)*"(?:\s*:)?|[{}]/g) || []) {
        if (token === "{") {
            open.push([]);
        } else if (token === "}") {
            open.pop();
        } else if (token.endsWith(":")) {
            const key = token.slice(0, -1).trim();
            if (open[open.length - 1].includes(key)) {
                fail(key, "given twice");
            }
            open[open.length - 1].push(key);
        }
    }
}

function parseJson(text) {
    try {
        return JSON.parse(text);
    } catch (error) {
        return fail("not valid JSON", "`kingsbreach check` or the game's Your rooms will say where");
    }
}

function checkThings(room, list) {
    expect(Array.isArray(room[list]), list, "a list in [ ]");
    room[list] = room[list].map((item, index) => {
        const place = `${list}[${index}]`;
        const thing = withPlainKeys(item, THING_KEYS[list], place);
        expect(typeof thing.kind === "string" && thing.kind !== "", `${place}.kind`, "a name in quotes");
        expectPoint(thing.at, `${place}.at`);
        if (list === "enemies") {
            expectOptionalText(thing.alert, `${place}.alert`);
            expect(Array.isArray(thing.round || []), `${place}.round`, "a list in [ ]");
            (thing.round || []).forEach((stop, i) => expectPoint(stop, `${place}.round[${i}]`));
        }
        if (TARGET_KEYS[list] in thing) {
            expectPoint(thing[TARGET_KEYS[list]], `${place}.${TARGET_KEYS[list]}`);
        }
        return thing;
    });
}

// Refuses only what a map could not hold, so that a room that the game refuses can be mended here.
export function parseRoom(text) {
    const json = parseJson(text.replace(/^\uFEFF/, ""));
    const room = isObject(json) ? withPlainKeys(json, ROOM_KEYS, "the room") : {};
    if (!("format" in room && "tiles" in room)) {
        fail("not a Kingsbreach room", 'a room has "format" and "tiles"');
    }
    refuseRepeatedKeys(text);
    expect(room.format === FORMAT, "format", `${FORMAT}; a newer room needs a newer Kingsbreach`);
    ["name", "hint", "theme"].forEach(key => expectOptionalText(room[key], key));
    expect(room.seed === undefined || room.seed === (room.seed | 0), "seed", "a whole number");
    expect(Array.isArray(room.tiles) && room.tiles.every(row => typeof row === "string") &&
           room.tiles.some(row => row !== ""), "tiles", 'a list of rows such as "#..#"');
    expect(room.tiles.length <= SIDE_LIMIT && room.tiles.every(row => row.length <= SIDE_LIMIT),
           "tiles", `at most ${SIDE_LIMIT} by ${SIDE_LIMIT}`);
    expect(isObject(room.starts || {}), "starts", "an object in { }");
    Object.keys(room.starts || {}).forEach(hero => expectPoint(room.starts[hero], `starts.${hero}`));
    Object.keys(THING_KEYS).filter(list => list in room).forEach(list => checkThings(room, list));
    return room;
}

export function inline(value) {
    if (Array.isArray(value)) {
        return `[${value.map(inline).join(", ")}]`;
    }
    if (isObject(value)) {
        return `{${Object.keys(value).map(key => `${inline(key)}: ${inline(value[key])}`).join(", ")}}`;
    }
    return JSON.stringify(value);
}

// A line for each key, each row of tiles and each thing in a list.
export function formatRoom(room) {
    const lines = Object.keys(room).map(key => {
        const value = room[key];
        const isLong = key === "tiles" || (Array.isArray(value) && value.some(isObject));
        const text = isLong ? `[\n    ${value.map(inline).join(",\n    ")}\n  ]` : inline(value);
        return `  ${inline(key)}: ${text}`;
    });
    return `{\n${lines.join(",\n")}\n}\n`;
}
