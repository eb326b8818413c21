import {
  Command,
  ListHeader,
  MAX_DISPLAY_LIST_BYTES,
  MAX_TEXT_SCALE,
} from "../../assembly/interface/display-list";
import { Fault } from "../../assembly/interface/faults";
import { LOOP_FUEL, MAX_CALL_DEPTH, MAX_SLOT_NAME } from "../../assembly/interface/game";

const MAX_COMMANDS: number = Math.floor((MAX_DISPLAY_LIST_BYTES - ListHeader.Size) / Command.Size);

/** The wording of every fault on every host. `{1}`, `{2}` and `{text}` come from `fail`. */
export const faultMessages: Record<Fault, string> = {
  [Fault.Thrown]: "The game stopped with an error: {text}",
  [Fault.EndlessLoop]: `Endless loop: one tick ran more than ${LOOP_FUEL} loop rounds. Check the loop's condition, or spread the work over several ticks.`,
  [Fault.TooDeep]: `Out of stack: calls nest more than ${MAX_CALL_DEPTH} deep, or less in a function with many variables. Check where the recursion ends, or use a loop.`,
  [Fault.OutOfMemory]:
    'Out of memory. Keep fewer objects alive, make fewer strings and arrays in one tick, set collidesWith where many objects crowd together, or raise "memoryPages" in spritelet.json.',
  [Fault.MemoryAccess]: "The game read or wrote outside its memory. Check its unchecked accesses.",
  [Fault.DivideByZero]: "The game divided a whole number by zero.",
  [Fault.IntegerOverflow]: "A division or conversion gave a number too large for its type.",
  [Fault.Unreachable]: "The game reached code marked unreachable.",
  [Fault.BadIndirectCall]: "The game called a function value that is null or of another type.",
  [Fault.BadHostCall]: "The game passed a bad pointer or length to {text}. Build the cart again.",
  [Fault.MissingAsset]: "Asset {1} is missing from the cart or too short. Build the cart again.",
  [Fault.BadDisplayList]:
    "A frame is damaged, or draws too much: over a hundred screens of pixels (display list byte {1}). Draw less, or build the cart again.",
  [Fault.AssertionFailed]: "An assertion failed, or an error was thrown without a message.",
  [Fault.NullValue]: "A value was null or not yet set. Check it for null before using it.",
  [Fault.BadCast]: "An object was cast to a class that it is not of. Check its class first.",
  [Fault.IndexOutOfRange]: "An index is out of range. Keep it from 0 to length - 1.",
  [Fault.InvalidLength]: "An array or string was given a negative or enormous length.",
  [Fault.EmptyArray]: "An element was taken from an empty array. Check its length first.",
  [Fault.KeyNotFound]: "A Map was asked for a key that it lacks. Check with has() first.",

  [Fault.NoScenes]: 'The game has no scene. Add one with Game.addScene<MyScene>("play").',
  [Fault.UnknownScene]: 'There is no scene named "{text}". Add it with Game.addScene.',
  [Fault.DisplayListFull]: `Too much is drawn in one frame: the limit is ${MAX_COMMANDS} sprites and shapes, and text takes one for every eight characters. Draw less, or use a map's tile layers.`,
  [Fault.EmptyBody]:
    "The body offsets leave a body of {1}×{2} pixels. Each side takes 1 to 32,768: change the offsets or the size.",
  [Fault.UnregisteredClass]:
    "ClassID {1} has no class. Register it with Game.addClass<MyClass>(ClassID.MyClass).",
  [Fault.WrongClassID]:
    "{text} is registered as ClassID {1}, but its constructor passes ClassID {2}. Make them the same.",
  [Fault.WrongDataSize]:
    "{text}.serialize wrote {1} bytes, but getDataSize returns {2}. Make them agree.",
  [Fault.WrongReadSize]:
    "{text}.deserialize read {1} bytes, but serialize wrote {2}. Make them agree. If the class has changed since the save was made, raise Saves.version and test data.version.",
  [Fault.StreamOverrun]: "A DataStream of {2} bytes was used up to byte {1}.",
  [Fault.NotInLevel]:
    "An object of ClassID {1} used its level before it was added to one. Do that in init(), not in the constructor.",
  [Fault.UnknownLayer]: 'The map has no tile layer "{text}". Check the name in the map editor.',
  [Fault.OutsideMap]: "Cell {1}, {2} is outside the map.",
  [Fault.BadTerrainText]:
    'Row {1}, column {2} of the level is "{text}", which its legend lacks. Change it, or add it to the legend.',
  [Fault.BadSlotName]: `"{text}" cannot name a save slot. Use 1 to ${MAX_SLOT_NAME} of a-z, 0-9, "-" and "_".`,
  [Fault.WrongPropertyKind]:
    'The map property "{text}" is not of the kind that the game asks for. Change its type in the map editor.',
  [Fault.BadArgument]: "{text} cannot be {1}.",
  [Fault.BadClassID]: "A ClassID cannot be {1}. Start the enum at 1: enum ClassID { Hero = 1 }.",
  [Fault.AddedTwice]: "{text} is added to the game twice, or under a ClassID that is taken.",
  [Fault.UnknownManager]: "There is no manager {text}. Add one with Game.addManager.",
  [Fault.UnknownEntrance]:
    'The map has no object named "{text}" to arrive at. Place one in the map editor.',
  [Fault.DrawOutsideDraw]:
    "The game drew outside onDraw, draw or drawBackground. Move the call there.",
  [Fault.SaveWhileDrawing]:
    "The game used Saves while drawing. Do that in start or update, and keep the result.",
  [Fault.TooMuchToSend]:
    "The level is too large for network play: the limits are 8 KiB for one object, 512 changed cells and 31 KiB in all.",
  [Fault.NotFound]:
    "There is no result {1} in a query that found {2}, or the results were kept past their callback.",
  [Fault.BadLegend]:
    '"{text}" cannot be added to the legend. Add single characters, each once, and at most {1}.',
  [Fault.NoMap]:
    "Only a level that has loaded a map has tiles to set. Load one first, or use setType.",
  [Fault.DoesNotFit]:
    "{1} does not fit in the {2} bits that it is written as, and would be read back as another number. Use a wider or a signed write, such as writeI32.",
  [Fault.BadTerrainSize]: "A terrain cannot be {1}×{2} pixels. Each side takes 1 to 250,000.",
  [Fault.BadMenuLength]: "A menu cannot have {1} items. It takes 1 to 32.",
  [Fault.BadTextScale]: `A text's scale cannot be {1}. It is a whole number from 1 to ${MAX_TEXT_SCALE}.`,
};
