// A workbook is a zip file of XML parts, which name each other through relationships.
import { posix } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { Unzip, UnzipInflate } from "fflate";
import sax from "sax";
import { Problem } from "../problem.ts";
import { MAX_FILE_BYTES } from "./sheet.ts";

/** Deflate expands at most about a thousandfold, so one block can't overshoot the limit by much. */
const BLOCK_BYTES = 4096;
const MAX_PARTS = 1000;
/** No spreadsheet nests its XML nearly so deep, and each level takes memory. */
const MAX_DEPTH = 100;

type Attributes = Record<string, string | undefined>;

/** Elements are named without their namespace prefix, which each writer chooses for itself. */
interface Visitor {
  open?(element: string, attributes: Attributes, parent: string | undefined): void;
  /** `text` is the content of an element that has no children. */
  close?(element: string, text: string, parent: string | undefined): void;
}

interface Relationship {
  id: string | undefined;
  /** The last word of its type, such as `worksheet`, which the strict and the transitional format share. */
  kind: string;
  path: string;
}

const partKey = (path: string): string => posix.join("/", path.replaceAll("\\", "/")).toLowerCase();

export const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export class Parts {
  readonly #blocks = new Map<string, Uint8Array[]>();

  /** Counts the bytes as they come out, rather than trusting the sizes that the zip file states. */
  constructor(zip: Buffer) {
    let size = 0;
    const unzip = new Unzip((part) => {
      if (!/\.(xml|rels)$/i.test(part.name)) return;
      const blocks: Uint8Array[] = [];
      this.#blocks.set(partKey(part.name), blocks);
      part.ondata = (error, block) => {
        if (error) throw error;
        size += block.length;
        blocks.push(block);
      };
      part.start();
    });
    unzip.register(UnzipInflate);
    for (let start = 0; start < zip.length; start += BLOCK_BYTES) {
      unzip.push(zip.subarray(start, start + BLOCK_BYTES), start + BLOCK_BYTES >= zip.length);
      if (this.#blocks.size > MAX_PARTS)
        throw new Problem(
          "too-large",
          "The workbook has more than 1,000 parts. Remove the sheets that are not needed.",
        );
      if (size > MAX_FILE_BYTES)
        throw new Problem("too-large", "The workbook unpacks to more than 10 MB. Save it as CSV, or split it.");
    }
  }

  has(path: string): boolean {
    return this.#blocks.has(partKey(path));
  }

  /** Each part can be read once, so the time stays bounded however many sheets name it. */
  read(path: string, visitor: Visitor): void {
    const blocks = this.#blocks.get(partKey(path));
    if (!blocks?.some((block) => block.length)) throw new Error(`The part ${path} is missing.`);
    this.#blocks.delete(partKey(path));
    const parser = sax.parser(true, { position: false });
    const elements: string[] = [];
    let text = "";
    parser.onerror = (error) => {
      throw error;
    };
    parser.onopentag = ({ name, attributes }) => {
      const element = localName(name);
      visitor.open?.(element, attributes as Attributes, elements.at(-1));
      if (elements.push(element) > MAX_DEPTH) throw new Error("The XML is nested too deep.");
      text = "";
    };
    parser.ontext = parser.oncdata = (more) => {
      text += more;
    };
    parser.onclosetag = () => {
      const element = elements.pop() ?? "";
      visitor.close?.(element, text, elements.at(-1));
      text = "";
    };
    parser.write(legacyHookDecode(Buffer.concat(blocks), "utf-8")).close();
  }

  /** The parts that a part refers to. The path "" stands for the whole file. */
  relationshipsOf(path: string): Relationship[] {
    const { dir, base } = posix.parse(path);
    const relationships: Relationship[] = [];
    this.read(posix.join(dir, "_rels", `${base}.rels`), {
      open(element, { Id, Type = "", Target = "" }) {
        if (element === "Relationship")
          relationships.push({ id: Id, kind: posix.basename(Type), path: posix.resolve("/", dir, Target) });
      },
    });
    return relationships;
  }
}
