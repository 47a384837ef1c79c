// A map to a room's data. What a room file could not hold is an error, and never just left out.
import {FORMAT, SIDE_LIMIT, fail} from "./room-text.mjs";
import {DEFAULT, choiceName, gather} from "./room-properties.mjs";

export const EXACT = "(exact place)";
export const SHORT_ROWS = "(short rows)";

// Dragging gives endless digits, so places are rounded. A finer one stays until it is moved.
export function rounded(point) {
    return point.map(value => Math.round(value * 100) / 100);
}

function exactOrRounded(exact, place) {
    return exact && exact.every((value, i) => Math.abs(value - place[i]) < 0.002) ? exact : rounded(place);
}

function layersOf(parent) {
    let found = [];
    for (let i = 0; i < parent.layerCount; i++) {
        const layer = parent.layerAt(i);
        found = found.concat([layer], layer.isGroupLayer ? layersOf(layer) : []);
    }
    return found;
}

// By id, which is the file's order and then that of creation: plans and scripts count on it.
export function objectsOf(map) {
    const objects = [];
    for (const layer of layersOf(map).filter(layer => layer.isObjectLayer)) {
        for (let i = 0; i < layer.objectCount; i++) {
            objects.push(layer.objectAt(i));
        }
    }
    return objects.sort((a, b) => a.id - b.id);
}

// "enemies", "props", "starts" or "ground", after the tileset; "target", for a lever's or a
// ringer's; or "round", for a sentry's line.
export function roleOf(object) {
    if (object.shape === MapObject.Polyline || object.shape === MapObject.Polygon) {
        return "round";
    }
    const role = object.tile ? object.tile.tileset.name.toLowerCase() : "";
    return role === "props" && object.tile.property("kind") === undefined ? "target" : role;
}

export function inherited(object, name) {
    const own = object.property(name);
    return own !== undefined ? own : object.tile.property(name);
}

// The middle of its picture, which hangs from its bottom left corner.
function placeOf(object, map) {
    const turn = object.rotation * Math.PI / 180;
    const x = object.x + (object.width * Math.cos(turn) + object.height * Math.sin(turn)) / 2;
    const y = object.y + (object.width * Math.sin(turn) - object.height * Math.cos(turn)) / 2;
    const place = [x / map.tileWidth, y / map.tileHeight];
    return exactOrRounded(JSON.parse(object.property(EXACT) || "null"), place);
}

function nameOf(object) {
    return `object ${object.id}`;
}

function kindOf(object) {
    return inherited(object, "kind") || fail(nameOf(object), 'give it a name in its "kind" property');
}

// The object that a property points to, which must have one of those roles; or undefined.
function linkOf(owner, key, objects, roles, what) {
    const link = owner.property(key);
    if (link === undefined || link.id === 0) {
        return undefined;
    }
    const linked = objects.find(object => object.id === link.id);
    if (!linked || !roles.includes(roleOf(linked))) {
        fail(nameOf(owner), `"${key}" must be unset, or point to ${what}`);
    }
    return linked;
}

// A line that begins at the sentry has its first stop at its second point.
function stopsOf(line, post, map) {
    const turn = line.rotation * Math.PI / 180;
    const points = Array.from(line.polygon).map(({x, y}) => [
        (line.x + x * Math.cos(turn) - y * Math.sin(turn)) / map.tileWidth,
        (line.y + x * Math.sin(turn) + y * Math.cos(turn)) / map.tileHeight]);
    const stops = points.slice(Math.hypot(points[0][0] - post[0], points[0][1] - post[1]) < 0.5 ? 1 : 0);
    const exact = JSON.parse(line.property(EXACT) || "[]");
    return stops.map((stop, i) => exactOrRounded(exact[i], stop));
}

export function thingOf(object, objects, map) {
    const fields = [{key: "kind", value: kindOf(object)}, {key: "at", value: placeOf(object, map)}];
    if (roleOf(object) === "enemies") {
        const alert = choiceName("Alert", inherited(object, "alert"));
        const line = linkOf(object, "round", objects, ["round"], "a polygon or a polyline");
        const bell = linkOf(object, "rings", objects, ["props", "target"], "a bell, or a target on one");
        fields.push({key: "alert", value: alert !== DEFAULT ? alert : undefined},
                    {key: "round", value: line && stopsOf(line, placeOf(object, map), map)},
                    {key: "rings", value: bell && placeOf(bell, map)});
    } else {
        const target = linkOf(object, "opens", objects, ["target"], "a target from the Props tileset");
        fields.push({key: "opens", value: target && placeOf(target, map)});
    }
    return gather(object, fields, [EXACT], nameOf(object));
}

function startsOf(objects, map) {
    const starts = Object.create(null);
    for (const object of objects.filter(object => roleOf(object) === "starts")) {
        if (kindOf(object) in starts) {
            fail(nameOf(object), `a second start for the ${kindOf(object)}; delete one of them`);
        }
        starts[kindOf(object)] = placeOf(object, map);
    }
    return starts;
}

// An enemy or a prop that was painted with the brush counts as one placed there, on the floor.
function paintedObject(map, tile, column, row) {
    return {id: `painted at column ${column}, row ${row}`, tile, rotation: 0,
            x: column * map.tileWidth, y: (row + 1) * map.tileHeight,
            width: map.tileWidth, height: map.tileHeight,
            property: () => undefined, properties: () => ({})};
}

// The rows of letters, and all the objects.
function survey(map) {
    if (map.infinite || map.width > SIDE_LIMIT || map.height > SIDE_LIMIT) {
        fail("the map", `a room is at most ${SIDE_LIMIT} by ${SIDE_LIMIT} tiles, and not infinite`);
    }
    const layers = layersOf(map).filter(layer => layer.isTileLayer);
    const objects = objectsOf(map);
    const rows = [];
    for (let row = 0; row < map.height; row++) {
        rows.push("");
        for (let column = 0; column < map.width; column++) {
            let letter = " ";
            for (const tile of layers.map(layer => layer.tileAt(column, row)).filter(Boolean)) {
                if (tile.property("letter") === undefined) {
                    objects.push(paintedObject(map, tile, column, row));
                }
                letter = tile.property("letter") || (letter === " " ? "." : letter);
            }
            rows[row] += letter;
        }
    }
    return {rows, objects};
}

function refuseStrangers(map, objects) {
    for (const layer of layersOf(map)) {
        if (layer.isImageLayer || layer.offset.x !== 0 || layer.offset.y !== 0) {
            fail(`layer "${layer.name}"`, "a room has no image layers, and none with an offset");
        }
    }
    for (const object of objects) {
        if (!["enemies", "props", "starts", "target", "round"].includes(roleOf(object))) {
            fail(nameOf(object), "a room holds only objects from the Enemies, Props and Starts tilesets, and lines");
        }
    }
}

export function mapToRoom(map) {
    const {rows, objects} = survey(map);
    refuseStrangers(map, objects);
    const things = role => objects.filter(object => roleOf(object) === role)
                               .map(object => thingOf(object, objects, map));
    const optional = (key, value) => ({key, value, isBlank: value === "" || value === 0 || value.length === 0});
    const theme = choiceName("Theme", map.property("theme"));
    return gather(map, [
        {key: "format", value: FORMAT},
        optional("name", map.property("name") || ""),
        optional("hint", map.property("hint") || ""),
        optional("theme", theme !== DEFAULT ? theme : ""),
        optional("seed", map.property("seed") || 0),
        {key: "tiles", value: map.property(SHORT_ROWS) ? rows.map(row => row.replace(/ +$/, "")) : rows},
        {key: "starts", value: startsOf(objects, map)},
        {key: "enemies", value: things("enemies")},
        optional("props", things("props")),
    ], [SHORT_ROWS], "the map");
}

// What is saved, but that the game will refuse; or a target or line that nothing points to, and is not.
export function doubtsAbout(map, room) {
    const doubts = [];
    const objects = objectsOf(map);
    const isLinked = (key, object) => objects.some(other => (other.property(key) || {}).id === object.id);
    for (const object of objects) {
        const [x, y] = placeOf(object, map);
        const letter = (room.tiles[Math.floor(y)] || "")[Math.floor(x)];
        if (roleOf(object) === "round") {
            if (!isLinked("round", object)) {
                doubts.push(`no enemy has the line at [${x}, ${y}] as its round, so it is not saved`);
            }
        } else if (roleOf(object) !== "target") {
            if (letter !== ".") {
                doubts.push(`the ${kindOf(object)} at [${x}, ${y}] is not on the floor`);
            }
        } else if (!isLinked("opens", object) && !isLinked("rings", object)) {
            doubts.push(`no lever or ringer points to the target at [${x}, ${y}], so it is not saved`);
        } else if (isLinked("opens", object) && letter !== "P") {
            doubts.push(`the target at [${x}, ${y}] is not on a portcullis`);
        }
    }
    return doubts.concat(["mage", "hunter", "warrior", "rogue"].filter(hero => !(hero in room.starts))
                             .map(hero => `the ${hero} has no start`));
}
