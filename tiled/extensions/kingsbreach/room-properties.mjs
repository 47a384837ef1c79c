// How a room's keys are kept as the properties of a map or an object.
import {fail, inline} from "./room-text.mjs";

export const DEFAULT = "default";

// The project's lists, in its order: Tiled hands a script only the place of the value chosen.
export const CHOICES = {
    Alert: [DEFAULT, "ready", "guard", "unaware", "asleep", "never"],
    Theme: [DEFAULT, "gatehouse", "barracks", "kitchens", "cellar", "powder", "chapel", "library",
            "dungeon", "armoury", "throne", "yard", "bank", "battlements", "undercroft", "belfry",
            "treasury", "keep"],
};

const JSON_MARK = " (JSON)";
const KEY_ORDER = "(key order)";

export function setChoice(owner, property, type, name) {
    let value = name;
    try {
        if (CHOICES[type].includes(name.toLowerCase())) {
            value = name.toLowerCase();
            value = tiled.propertyValue(type, value);
        }
    } catch (error) {
        // With no project open there is no list to choose from, and plain text does as well.
    }
    owner.setProperty(property, value);
}

export function choiceName(type, property) {
    const value = typeof property === "object" ? property.value : property;
    return (typeof value === "number" ? CHOICES[type][value] : value) || DEFAULT;
}

// Text, whole numbers and booleans have properties of their own type. The rest is kept as JSON.
export function setUnknownKeys(owner, object, known) {
    for (const key of Object.keys(object).filter(key => !known.includes(key))) {
        const value = object[key];
        const isPlain = typeof value === "string" || typeof value === "boolean" || value === (value | 0);
        if (isPlain && !key.endsWith(JSON_MARK)) {
            owner.setProperty(key, value);
        } else {
            owner.setProperty(key + JSON_MARK, inline(value));
        }
    }
}

function unknownField(name, value, place) {
    if (typeof value === "object") {
        fail(place, `the property "${name}" must be text, a number or a bool`);
    }
    try {
        return name.endsWith(JSON_MARK) ? {key: name.slice(0, -JSON_MARK.length), value: JSON.parse(value)}
                                        : {key: name, value};
    } catch (error) {
        return fail(place, `the property "${name}" is not valid JSON`);
    }
}

// `fields` are {key, value, isBlank}, in their usual order; the owner's other properties follow,
// but for those named in `hidden`. A blank one is left out unless the file had it.
export function gather(owner, fields, hidden, place) {
    const properties = owner.properties();
    const taken = fields.map(field => field.key).concat(hidden, KEY_ORDER);
    const all = fields.concat(Object.keys(properties).sort().filter(name => !taken.includes(name))
                                  .map(name => unknownField(name, properties[name], place)));
    const order = KEY_ORDER in properties ? JSON.parse(properties[KEY_ORDER]) : [];
    const listed = order.map(key => all.find(field => field.key === key)).filter(Boolean);
    const object = Object.create(null);
    for (const field of listed.concat(all.filter(field => !field.isBlank))) {
        if (field.value !== undefined) {
            object[field.key] = field.value;
        }
    }
    return object;
}

// Tiled sorts properties, but a record's edition depends on the order of the room's keys.
export function keepKeyOrder(owner, read, gathered) {
    const order = inline(Object.keys(read));
    if (order !== inline(Object.keys(gathered))) {
        owner.setProperty(KEY_ORDER, order);
    }
}
