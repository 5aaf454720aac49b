// A llama of one block with a vocabulary of bytes, in llama.cpp's GGUF format. It knows nothing, but a real server
// loads it.

const WIDTH = 32;
const ALIGNMENT = 32;
const SPECIAL = ["<unk>", "<s>", "</s>"];
const BYTES = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`);
const TOKENS = [...SPECIAL, ...BYTES, "▁"];

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const f32 = (value) => bytesOf(Float32Array.of(value));
const string = (text) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
/** Each type's number in the format, and how a value of it is written. */
const [UNSIGNED, SIGNED, FLOAT, STRING] = [
  [4, u32],
  [5, u32],
  [6, f32],
  [8, string],
];
const one = ([type, write], value) => [u32(type), write(value)];
const list = ([type, write], values) => [u32(9), u32(type), u64(values.length), ...values.map(write)];

const SETTINGS = {
  "general.architecture": one(STRING, "llama"),
  "llama.context_length": one(UNSIGNED, 4096),
  "llama.embedding_length": one(UNSIGNED, WIDTH),
  "llama.block_count": one(UNSIGNED, 1),
  "llama.feed_forward_length": one(UNSIGNED, WIDTH),
  "llama.attention.head_count": one(UNSIGNED, 1),
  "llama.attention.layer_norm_rms_epsilon": one(FLOAT, 1e-5),
  "tokenizer.ggml.model": one(STRING, "llama"),
  "tokenizer.ggml.tokens": list(STRING, TOKENS),
  "tokenizer.ggml.scores": list(
    FLOAT,
    TOKENS.map(() => 0),
  ),
  // Unknown, control, byte and ordinary.
  "tokenizer.ggml.token_type": list(SIGNED, [2, 3, 3, ...BYTES.map(() => 6), 1]),
};

const SQUARES = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
const SHAPES = [
  ...["token_embd", "output"].map((name) => [name, [WIDTH, TOKENS.length]]),
  ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name) => [name, [WIDTH]]),
  ...SQUARES.map((name) => [`blk.0.${name}`, [WIDTH, WIDTH]]),
];

/** Whatever it has read, it writes the first of the `liked` characters that the server allows. */
export function tinyLlama(liked: string): Buffer {
  const liking = (token) => 1 + [...liked].reverse().indexOf(String.fromCharCode(token - SPECIAL.length));
  const weightOf = (name, at) => (name === "output" ? liking(Math.floor(at / WIDTH)) : Number(!name.startsWith("blk")));
  const data = [];
  let offset = 0;
  const tensors = SHAPES.flatMap(([name, shape]) => {
    const weights = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => weightOf(name, at));
    const description = [string(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)];
    offset += weights.byteLength;
    data.push(bytesOf(weights));
    return description;
  });
  const settings = Object.entries(SETTINGS).flatMap(([key, value]) => [string(key), ...value]);
  const counts = [u64(SHAPES.length), u64(Object.keys(SETTINGS).length)];
  const header = Buffer.concat([Buffer.from("GGUF"), u32(3), ...counts, ...settings, ...tensors]);
  return Buffer.concat([header, Buffer.alloc(-header.length & (ALIGNMENT - 1)), ...data]);
}
