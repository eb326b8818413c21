// Why a game stops. The wording lives with the hosts (`host/runtime/fault-messages.ts`), so that it
// takes no room in a game's wasm.

export const enum Fault {
  // Raised by the guards that the build adds, and by hosts.
  Thrown = 1,
  EndlessLoop = 2,
  TooDeep = 3,
  OutOfMemory = 4,
  MemoryAccess = 5,
  DivideByZero = 6,
  IntegerOverflow = 7,
  Unreachable = 8,
  BadIndirectCall = 9,
  BadHostCall = 10,
  MissingAsset = 11,
  BadDisplayList = 12,
  AssertionFailed = 13,
  NullValue = 14,
  BadCast = 15,
  IndexOutOfRange = 16,
  InvalidLength = 17,
  EmptyArray = 18,
  KeyNotFound = 19,

  // Raised by the engine.
  NoScenes = 32,
  UnknownScene = 33,
  DisplayListFull = 34,
  EmptyBody = 35,
  UnregisteredClass = 36,
  WrongClassID = 37,
  WrongDataSize = 38,
  WrongReadSize = 39,
  StreamOverrun = 40,
  NotInLevel = 41,
  UnknownLayer = 42,
  OutsideMap = 43,
  BadTerrainText = 44,
  BadSlotName = 45,
  WrongPropertyKind = 46,
  BadArgument = 47,
}
