import { type AssetKind, PackEntry, PackHeader } from "../../assembly/interface/assets";

export interface PackedAsset {
  kind: AssetKind;
  /** From the start of the pack. */
  offset: number;
  /** A view into the pack. */
  bytes: Uint8Array;
}

/** Looks an id up in a pack's directory. Finds nothing if it is unknown or its entry is damaged. */
export function findAsset(pack: Uint8Array, id: number): PackedAsset | undefined {
  const entry = PackHeader.Size + (id - 1) * PackEntry.Size;
  if (id < 1 || entry + PackEntry.Size > pack.length) return undefined;
  const view = new DataView(pack.buffer, pack.byteOffset, pack.length);
  if (id > view.getUint32(PackHeader.AssetCount, true)) return undefined;
  const offset = view.getUint32(entry + PackEntry.Offset, true);
  const end = offset + view.getUint32(entry + PackEntry.Length, true);
  if (end > pack.length) return undefined;
  const kind = view.getUint32(entry + PackEntry.Kind, true);
  return { kind, offset, bytes: pack.subarray(offset, end) };
}
