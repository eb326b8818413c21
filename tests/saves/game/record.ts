import { DataStream, Serializable } from "spritelet";

/** Holds one of each kind of value, and reads them back as text. */
export class Sampler extends Serializable {
  read: string = "";

  serialize(out: DataStream): void {
    out.writeBool(true);
    out.writeU8(200);
    out.writeI8(-5);
    out.writeU16(60000);
    out.writeI16(-300);
    out.writeI32(-123456789);
    out.writeF32(1.5);
    out.writeString("Zoë Ж");
  }

  deserialize(data: DataStream): void {
    this.read = `version ${data.version}: ${data.readBool()} ${data.readU8()} ${data.readI8()}`;
    this.read += ` ${data.readU16()} ${data.readI16()} ${data.readI32()} ${data.readF32()}`;
    this.read += ` ${data.readString()}`;
  }

  getDataSize(): i32 {
    return 15 + DataStream.sizeOf("Zoë Ж");
  }
}
