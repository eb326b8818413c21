/**
 * @internal Asset ids and tile numbers shift when a game gains art, so saves hold a key made from
 * the name instead. The generated names register both tables: key and number pairs, ended by 0.
 */
export class AssetKeys {
  static assets: usize = 0;
  static tiles: usize = 0;

  static register(assets: usize, tiles: usize): void {
    AssetKeys.assets = assets;
    AssetKeys.tiles = tiles;
  }

  /** 0 when the table lacks it. */
  static keyOf(table: usize, number: i32): i32 {
    return translate(table, number, 4);
  }

  /** 0 when the table lacks it. */
  static numberOf(table: usize, key: i32): i32 {
    return translate(table, key, 0);
  }
}

function translate(table: usize, value: i32, from: usize): i32 {
  for (; table && load<i32>(table); table += 8) {
    if (load<i32>(table + from) == value) return load<i32>(table + (from ^ 4));
  }
  return 0;
}
