/**
 * First Reader: quality estimates and narrative similarity, computed on the user's own machine.
 *
 * ```js
 * import { createEngine } from "firstreader";
 * const engine = await createEngine();
 * const { quality } = await engine.assess({ story });
 * ```
 */

/** Downloads the weights (once: they are cached) and resolves when the engine is ready to assess. */
export function createEngine(options?: EngineOptions): Promise<Engine>;

/** Starts the quick tools. They need no weights and have a worker of their own, so never wait for the engine. */
export function createTools(): Promise<Tools>;

/** What every call rejects with, unless it was cancelled: then it rejects with its signal's reason. */
export class FirstReaderError extends Error {
  constructor(code: ErrorCode, message: string, options?: ErrorOptions);
  readonly code: ErrorCode;
}

export type ErrorCode =
  | "too_short"
  | "too_long"
  | "not_english"
  | "unreadable_file"
  /** An argument has the wrong type, or names no known audience, reader or backend. */
  | "bad_request"
  /** A model file is damaged, or was written by a later release. */
  | "bad_model"
  | "newer_model"
  /** A file did not arrive whole. Nothing bad was cached, and the same call can be tried again. */
  | "download_failed"
  /** A new release replaced the files that this page needs: reload it. */
  | "outdated"
  /** The worker stopped. The next call starts a new one. */
  | "crashed"
  /** The browser has no WebAssembly SIMD. */
  | "unsupported"
  | "closed"
  | (string & {});

export type Backend = "webgpu" | "cpu";
export type Audience = "answers" | "prompts" | "forum";
export type Reader = "regional" | "sequential-rnn" | "sequential-lstm" | "holistic-rnn" | "holistic-lstm";
export type Genre = "anecdote" | "fiction" | "speculative" | "horror" | "joke" | "tale" | "none";

export interface EngineOptions {
  /**
   * `"auto"` (the default) starts on the CPU and moves to WebGPU once a hardware adapter has passed a known-answer
   * check. `"webgpu"` waits for that check and accepts a software adapter. Both go back to the CPU if WebGPU fails.
   */
  backend?: "auto" | Backend;
  onProgress?: (progress: Progress) => void;
  /** Called when the engine is ready, and whenever its backend changes. */
  onBackend?: (status: BackendStatus) => void;
  /** How many workers share the CPU's work. Each holds the weights. By default, one a core up to two. */
  workers?: number;
  /** Your own model files, by name (such as `"quality.frm"`), in place of the shipped ones. */
  models?: Record<string, string | URL | Blob | BufferSource>;
}

export interface Progress {
  /** Bytes so far, from the network or the cache. */
  loaded: number;
  total: number;
  /** `"download"`, then `"start"` while the weights are unpacked, then `"ready"`. */
  stage: "download" | "start" | "ready";
}

export interface BackendStatus {
  backend: Backend;
  /** Why, as a sentence to show: "This browser has no WebGPU." */
  reason: string;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface Engine {
  /** The backend in use. */
  readonly backend: Backend;
  assess(request: Request, options?: CallOptions): Promise<Assessment>;
  compare(a: string | Narrative, b: string | Narrative, options?: CallOptions): Promise<Comparison>;
  /** Compares every text with every other. A text that is refused leaves the rest standing. */
  survey(texts: (string | Narrative)[], options?: SurveyOptions): Promise<Survey>;
  /** Stops the workers and rejects pending calls with `closed`. */
  close(): void;
}

/** UTF-16 offsets into the text as it was given. */
export interface Span {
  start: number;
  end: number;
}

export interface Request {
  story: string;
  /** The question, prompt or title that the story answers. */
  question?: string | null;
  /** With none, the predicted genre picks it. */
  audience?: Audience | null;
  /** One of the paper's CNN models, for `upvotes`. Their files are fetched on first use. */
  reader?: Reader | null;
}

export interface Assessment {
  quality: {
    /** From 1 to 10; `low` to `high` is an 80% range. */
    score: number;
    low: number;
    high: number;
    percentile: number;
    /** A change between drafts that is smaller than this means nothing. */
    noise: number;
    /** The scores of the real stories behind the percentile: 101 quantiles, lowest first. */
    reference: { audience: Audience; count: number; quantiles: number[] };
  };
  /** Each from 1 to 5. */
  aspects: { engagement: number; coherence: number; emotion: number; prose: number; ending: number };
  /** From 0 to 1; null without a question. */
  questionFit: number | null;
  /** `expectedLog` is the expectation of ln(1 + upvotes). */
  upvotes: { audience: Audience; expectedLog: number; median: number; low: number; high: number };
  story: { probability: number; genre: Genre };
  stats: Stats;
  /** `effect` is the score minus the score without that passage, so a positive one helps. */
  passages: (Span & { effect: number })[];
  /** Whether the story is longer than nearly all that the model learned from. */
  extrapolating: boolean;
  /** At most three places to look at first. */
  notes: (Span & { kind: string; text: string })[];
}

export interface Narrative {
  text: string;
  storyType?: string | null;
  keywords?: string[];
  genre?: string | null;
  entities?: string[];
}

export type Dimension = "plot" | "characters" | "theme" | "setting" | "genre" | "style";

export interface Comparison {
  /** From 1 to 5; `low` to `high` is an 80% range. */
  similarity: number;
  low: number;
  high: number;
  /** `"wording"` outside English. */
  basis: "full" | "wording";
  /** Each from 1 to 5, or null where it cannot be judged. */
  dimensions: Record<Dimension, number | null>;
  /** Sentence to sentence. */
  alignment: { a: Span; b: Span; strength: number }[];
  /** What the two share. */
  evidence: {
    characters: string[];
    events: string[];
    themes: string[];
    phrases: string[];
    style: { name: string; a: number; b: number }[];
  };
  measures: Record<string, number>;
  /** Weighted means of the dimensions, as two kinds of judge weigh them. */
  views: Record<"reader" | "folklorist", { similarity: number; weights: Record<Dimension, number> }>;
}

export interface SurveyOptions extends CallOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
}

export interface Survey {
  /** A symmetric matrix; null in the row and column of a refused text. */
  similarity: (number | null)[][];
  /** Indices of the texts, with similar ones next to each other. */
  order: number[];
  errors: { index: number; code: ErrorCode; message: string }[];
}

export interface Tools {
  inspect(text: string): Promise<Inspection>;
  stats(text: string): Promise<Stats>;
  diff(a: string, b: string): Promise<Change[]>;
  /** Reads the text of a document; `name` gives its format. For pasted HTML, pass `"paste.html"`. */
  readFile(name: string, bytes: BufferSource): Promise<Imported>;
  close(): void;
}

export interface Stats {
  words: number;
  sentences: number;
  paragraphs: number;
  mistakes: number;
  readingGrade: number;
  readingMinutes: number;
  /** From 0 to 1. */
  dialogueShare: number;
}

export interface Mark extends Span {
  kind: "long-sentence" | "repeat" | "adverb" | "passive" | "mistake" | "imagery";
  note: string;
}

export interface Inspection {
  stats: Stats;
  marks: Mark[];
  /** `tone` runs from -1 to 1, `dialogue` from 0 to 1. */
  sentences: (Span & { words: number; tone: number; dialogue: number })[];
}

export interface Change {
  kind: "same" | "added" | "removed";
  text: string;
}

export interface Imported {
  text: string;
  title: string | null;
}
