// Has Tiled (1.8 or later) open and save Kingsbreach's room files. See docs/manual/making-rooms.md.
import {formatRoom, parseRoom} from "./room-text.mjs";
import {doubtsAbout, mapToRoom} from "./map-to-room.mjs";
import {fillMap, updateBadges} from "./room-to-map.mjs";

const HERE = FileInfo.path(__filename);

// Tiled cuts tiles off from their tileset when it collects that as garbage, so they are held here.
const held = new Set();

function holdTilesets(map) {
    for (const tileset of Array.from(map.tilesets)) {
        held.add(tileset);
        Array.from(tileset.tiles).forEach(tile => held.add(tile));
    }
    return map;
}

// The first goes to the Issues view, and the second to the terminal.
function report(level, message) {
    tiled[level](message);
    console[level](message);
}

function readText(path) {
    const file = new TextFile(path, TextFile.ReadOnly);
    file.codec = "UTF-8";
    const text = file.readAll();
    file.close();
    return text;
}

function writeText(path, text) {
    const file = new TextFile(path, TextFile.WriteOnly);
    file.codec = "UTF-8";
    file.write(text);
    file.commit();
}

// Tiled asks its own formats first, and they know their JSON files by what is in them.
tiled.registerMapFormat("kingsbreach", {
    name: "Kingsbreach room",
    extension: "json",

    read(path) {
        try {
            const room = parseRoom(readText(path));
            return fillMap(holdTilesets(tiled.mapFormat("tmx").read(`${HERE}/blank.tmx`)), room);
        } catch (error) {
            throw new Error(`${FileInfo.fileName(path)}: ${error.message}`);
        }
    },

    write(map, path) {
        try {
            const room = mapToRoom(holdTilesets(map));
            doubtsAbout(map, room).forEach(doubt => report("warn", `${FileInfo.fileName(path)}: ${doubt}`));
            writeText(path, formatRoom(room));
            return undefined;
        } catch (error) {
            const message = `${FileInfo.fileName(path)} is not saved: ${error.message}`;
            report("error", message);
            return message;
        }
    },
});

// Where SDL_GetPrefPath puts it.
function playersFolder() {
    const process = new Process();
    const home = process.getEnv("HOME");
    const data = {windows: process.getEnv("APPDATA"), macos: `${home}/Library/Application Support`};
    const folder = data[tiled.platform] || process.getEnv("XDG_DATA_HOME") || `${home}/.local/share`;
    process.close();
    return `${FileInfo.fromNativeSeparators(folder)}/kingsbreach/rooms`;
}

function newRoom() {
    const folder = playersFolder();
    const name = tiled.prompt("What is the room called?", "", "New Kingsbreach Room").trim();
    if (name === "") {
        return;
    }
    const stem = name.toLowerCase().split(/[^0-9a-z\u0080-\uffff]+/).filter(Boolean).join("-") || "room";
    let path = `${folder}/${stem}.json`;
    for (let number = 2; File.exists(path); number++) {
        path = `${folder}/${stem}-${number}.json`;
    }
    try {
        const room = parseRoom(readText(`${HERE}/starter.json`));
        room.name = name;
        File.makePath(folder);
        writeText(path, formatRoom(room));
        tiled.open(path);
    } catch (error) {
        tiled.alert(error.message, "New Kingsbreach Room");
    }
}

tiled.registerAction("NewKingsbreachRoom", newRoom).text = "New Kingsbreach Room...";

// On the command line there are no menus.
if (tiled.menus.includes("File")) {
    tiled.extendMenu("File", [{action: "NewKingsbreachRoom", before: "Open"}]);
}

tiled.assetAboutToBeSaved.connect(asset => {
    if (asset.isTileMap && asset.fileName.toLowerCase().endsWith(".json")) {
        updateBadges(holdTilesets(asset));
    }
});
