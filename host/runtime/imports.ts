import { MAX_DISPLAY_LIST_BYTES } from "../../assembly/interface/display-list";
import { Fault } from "../../assembly/interface/faults";
import {
  MAX_DATAGRAM_BYTES,
  NO_DATAGRAM,
  StoreResult,
  type NetworkRole,
} from "../../assembly/interface/game";
import { SoundCommand } from "../../assembly/interface/sound";
import type * as spritelet from "../../assembly/interface/spritelet";
import { findAsset } from "../pack/read-pack";
import { GameFault } from "./game-fault";
import { isSlotName, SaveStore } from "./save-store";
import { encodeSetup, type GameSetup } from "./setup-record";

/** A game's connection to its peers. Datagrams may be lost. */
export interface DatagramLink {
  role: NetworkRole;
  room: string;
  send(peer: number, data: Uint8Array): void;
  /** The next datagram that has arrived, if any. */
  receive(): { peer: number; data: Uint8Array } | undefined;
}

/** The world outside a game. Every array that it is handed is a copy, to keep. */
export interface GameHost extends GameSetup {
  pack: Uint8Array;
  saves?: SaveStore;
  network?: DatagramLink;
  onPresent?(list: Uint8Array): void;
  /** Takes one SoundCommand record. */
  onSound?(command: Uint8Array): void;
  onLog?(line: string): void;
}

const utf16 = new TextDecoder("utf-16le", { ignoreBOM: true });

/** Makes the imports of module "spritelet". They throw a GameFault to stop the game. */
export function createImports(host: GameHost, memory: () => WebAssembly.Memory): typeof spritelet {
  const { pack, network, saves = new SaveStore() } = host;
  const setup = encodeSetup(host);

  /** Wasm hands over its unsigned numbers as signed. */
  function bytes(call: string, address: number, length: number, limit = Infinity): Uint8Array {
    const { buffer } = memory();
    if (length < 0 || length > limit || (address >>> 0) + length > buffer.byteLength) {
      throw new GameFault(Fault.BadHostCall, { text: call });
    }
    return new Uint8Array(buffer, address, length);
  }

  function text(call: string, address: number, units: number): string {
    return utf16.decode(bytes(call, address, 2 * units));
  }

  function slotName(call: string, address: number, units: number): string {
    const name = text(call, address, units);
    if (!isSlotName(name)) throw new GameFault(Fault.BadSlotName, { text: name });
    return name;
  }

  return {
    readSetup(record): void {
      bytes("readSetup", record, setup.length).set(setup);
    },
    present(list, length): void {
      const checked = bytes("present", list, length, MAX_DISPLAY_LIST_BYTES);
      host.onPresent?.(checked.slice());
    },
    readAsset(asset, offset, target, length): void {
      const checked = bytes("readAsset", target, length);
      const source = findAsset(pack, asset)?.bytes;
      if (!source || offset < 0 || offset + length > source.length) {
        throw new GameFault(Fault.MissingAsset, { first: asset });
      }
      checked.set(source.subarray(offset, offset + length));
    },
    playSound(command): void {
      const checked = bytes("playSound", command, SoundCommand.Size);
      host.onSound?.(checked.slice());
    },
    log(address, units): void {
      const line = text("log", address, units);
      host.onLog?.(line);
    },
    fail(fault, first, second, address, units): void {
      throw new GameFault(fault, { first, second, text: text("fail", address, units) });
    },
    readSave(slot, units, target, capacity): number {
      const data = saves.saves.get(slotName("readSave", slot, units));
      const checked = bytes("readSave", target, capacity);
      if (data && data.length <= capacity) checked.set(data);
      return data?.length ?? StoreResult.Missing;
    },
    writeSave(slot, units, data, length): number {
      const name = slotName("writeSave", slot, units);
      return saves.write(name, bytes("writeSave", data, length).slice());
    },
    sendDatagram(peer, data, length): void {
      const checked = bytes("sendDatagram", data, length, MAX_DATAGRAM_BYTES);
      network?.send(peer, checked.slice());
    },
    receiveDatagram(target, peerTarget): number {
      const checked = bytes("receiveDatagram", target, MAX_DATAGRAM_BYTES);
      const peer = bytes("receiveDatagram", peerTarget, 4);
      let datagram = network?.receive();
      while (datagram && datagram.data.length > MAX_DATAGRAM_BYTES) datagram = network?.receive();
      if (!datagram) return NO_DATAGRAM;
      checked.set(datagram.data);
      new DataView(peer.buffer).setInt32(peer.byteOffset, datagram.peer, true);
      return datagram.data.length;
    },
  };
}
