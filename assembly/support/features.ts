/**
 * Parts of the engine that the core has to call, though most games never use them. A part turns
 * its switch on from a lazy static, which exists only if the game's code reaches it. Otherwise the
 * optimiser sees a constant false and drops the part. Setting it at first use would not do: a
 * loaded save can hold timers before the game has started one.
 */
export class Features {
  static timers: bool = false;
  static particles: bool = false;
  static textures: bool = false;
  static oneShots: bool = false;
  static solids: bool = false;
  static tiles: bool = false;
  static activeMargin: bool = false;
  static managers: bool = false;
  static pawns: bool = false;
  static network: bool = false;
  static transforms: bool = false;
  static speed: bool = false;
  static shake: bool = false;
  static rooms: bool = false;
  static changedCells: bool = false;
  static leaving: bool = false;
  static textLevels: bool = false;
}

/** Reading one of these links its part in. */
export class Use {
  @lazy static readonly timers: bool = (Features.timers = true);
  @lazy static readonly particles: bool = (Features.particles = true);
  @lazy static readonly textures: bool = (Features.textures = true);
  @lazy static readonly oneShots: bool = (Features.oneShots = true);
  @lazy static readonly solids: bool = (Features.solids = true);
  @lazy static readonly tiles: bool = (Features.tiles = true);
  @lazy static readonly activeMargin: bool = (Features.activeMargin = true);
  @lazy static readonly managers: bool = (Features.managers = true);
  @lazy static readonly pawns: bool = (Features.pawns = true);
  @lazy static readonly network: bool = (Features.network = true);
  @lazy static readonly transforms: bool = (Features.transforms = true);
  @lazy static readonly speed: bool = (Features.speed = true);
  @lazy static readonly shake: bool = (Features.shake = true);
  @lazy static readonly rooms: bool = (Features.rooms = true);
  @lazy static readonly changedCells: bool = (Features.changedCells = true);
  @lazy static readonly leaving: bool = (Features.leaving = true);
  @lazy static readonly textLevels: bool = (Features.textLevels = true);
}

export function link(_part: bool): void {}
