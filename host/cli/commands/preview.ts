import { InvalidArgumentError, type Command } from "commander";

interface PreviewOptions {
  output: string;
  frame: number;
}

export function register(program: Command): void {
  program
    .command("preview")
    .description("draw a picture, map or font as a board would show it")
    .argument("<file>", "a PNG, BMP, GIF, Aseprite, Tiled, LDtk or BDF file")
    .requiredOption("-o, --output <png>", "the picture to write")
    .option("--frame <number>", "the frame, or the LDtk level, counted from 0", parseFrame, 0)
    .action(async (file: string, { output, frame }: PreviewOptions) => {
      const { writePreview } = await import("../../assets/preview/preview");
      const { picture, notes } = await writePreview(file, output, frame);
      console.log([`Wrote ${output}, ${picture.width}×${picture.height}.`, ...notes].join("\n"));
    });
}

function parseFrame(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0.");
}
