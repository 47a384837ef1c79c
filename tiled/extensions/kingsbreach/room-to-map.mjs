// A room's data to a map: a layer of ground, and one of things.
import {ROOM_KEYS, TARGET_KEYS, THING_KEYS, fail, inline} from "./room-text.mjs";
import {DEFAULT, choiceName, keepKeyOrder, setChoice, setUnknownKeys} from "./room-properties.mjs";
import {EXACT, SHORT_ROWS, inherited, mapToRoom, objectsOf, roleOf, rounded, thingOf} from "./map-to-room.mjs";

function tilesFor(map, role) {
    return Array.from(map.tilesets).filter(tileset => tileset.name.toLowerCase() === role)
        .reduce((tiles, tileset) => tiles.concat(Array.from(tileset.tiles)), []);
}

// An unknown kind gets the question mark, and an unknown alert level the picture with no badge.
function pictureOf(tiles, kind, alert) {
    const named = name => tiles.filter(tile => tile.property("kind") === name);
    const row = named(kind.toLowerCase()).concat(named(""));
    return row.find(tile => choiceName("Alert", tile.property("alert")) === alert.toLowerCase()) || row[0];
}

function paintGround(map, rows) {
    const tiles = new Map(tilesFor(map, "ground").map(tile => [tile.property("letter"), tile]));
    const layer = new TileLayer("Ground");
    layer.width = map.width;
    layer.height = map.height;
    map.addLayer(layer);
    const edit = layer.edit();
    rows.forEach((letters, row) => Array.from(letters).forEach((letter, column) => {
        if (letter !== " ") {
            edit.setTile(column, row, tiles.get(letter.toUpperCase()) ||
                         fail(`tiles[${row}]`, `unknown tile "${letter}" in column ${column}`));
        }
    }));
    edit.apply();
}

function place(layer, tile, at) {
    const object = new MapObject();
    object.tile = tile;
    object.width = tile.width;
    object.height = tile.height;
    object.x = (at[0] - 0.5) * tile.width;
    object.y = (at[1] + 0.5) * tile.height;
    if (inline(rounded(at)) !== inline(at)) {
        object.setProperty(EXACT, inline(at));
    }
    layer.addObject(object);
    return object;
}

function placeThing(layer, tiles, thing, alert) {
    const object = place(layer, pictureOf(tiles, thing.kind, alert), thing.at);
    if (object.tile.property("kind") === "") {
        object.setProperty("kind", thing.kind);
        object.name = thing.kind;
    }
    if (choiceName("Alert", object.tile.property("alert")) !== alert.toLowerCase()) {
        setChoice(object, "alert", "Alert", alert);
    }
    return object;
}

// A line from the sentry through each stop.
function placeRound(map, layer, sentry) {
    const line = new MapObject();
    line.shape = MapObject.Polyline;
    line.x = sentry.at[0] * map.tileWidth;
    line.y = sentry.at[1] * map.tileHeight;
    line.polygon = [sentry.at].concat(sentry.round)
        .map(([x, y]) => ({x: x * map.tileWidth - line.x, y: y * map.tileHeight - line.y}));
    if (inline(sentry.round.map(rounded)) !== inline(sentry.round)) {
        line.setProperty(EXACT, inline(sentry.round));
    }
    layer.addObject(line);
    return line;
}

function placeList(map, layer, role, things) {
    const tiles = tilesFor(map, role);
    const target = tilesFor(map, "props").find(tile => tile.property("kind") === undefined);
    for (const thing of things) {
        const object = placeThing(layer, tiles, thing, (role === "enemies" && thing.alert) || DEFAULT);
        const targets = [];
        const link = (key, other) => {
            targets.push(other);
            object.setProperty(key, other);
        };
        if (thing[TARGET_KEYS[role]]) {
            link(TARGET_KEYS[role], place(layer, target, thing[TARGET_KEYS[role]]));
        }
        if (role === "enemies" && thing.round) {
            link("round", placeRound(map, layer, thing));
        }
        setUnknownKeys(object, thing, THING_KEYS[role]);
        keepKeyOrder(object, thing, thingOf(object, targets, map));
    }
}

// `map` has our tilesets and nothing else.
export function fillMap(map, room) {
    map.setSize(Math.max(...room.tiles.map(row => row.length)), room.tiles.length);
    paintGround(map, room.tiles);

    const layer = new ObjectGroup("Things");
    map.addLayer(layer);
    const starts = tilesFor(map, "starts");
    for (const kind of Object.keys(room.starts || {})) {
        placeThing(layer, starts, {kind, at: room.starts[kind]}, DEFAULT);
    }
    placeList(map, layer, "enemies", room.enemies || []);
    placeList(map, layer, "props", room.props || []);

    map.setProperty("name", room.name || "");
    map.setProperty("hint", room.hint || "");
    setChoice(map, "theme", "Theme", room.theme || DEFAULT);
    map.setProperty("seed", room.seed || 0);
    if (room.tiles.some(row => row.length < map.width) && !room.tiles.some(row => row.endsWith(" "))) {
        map.setProperty(SHORT_ROWS, true);
    }
    setUnknownKeys(map, room, ROOM_KEYS);
    keepKeyOrder(map, room, mapToRoom(map));
    return map;
}

// Gives each enemy whose `alert` property was changed the picture with that badge instead.
export function updateBadges(map) {
    const tiles = tilesFor(map, "enemies");
    const changes = [];
    for (const object of objectsOf(map)) {
        if (roleOf(object) === "enemies" && object.property("alert") !== undefined) {
            const alert = choiceName("Alert", object.property("alert"));
            const tile = pictureOf(tiles, inherited(object, "kind"), alert);
            if (choiceName("Alert", tile.property("alert")) === alert) {
                changes.push({object, tile});
            }
        }
    }
    if (changes.length > 0) {
        map.macro("Update Badges", () => changes.forEach(({object, tile}) => {
            object.tile = tile;
            object.removeProperty("alert");
        }));
    }
}
