// What the REST API gives and takes: see docs/api.md. Its offsets count code points.

declare namespace Api {
  type Page<T> = { count: number; next: string | null; results: T[] };
  type Person = { username: string; name: string };
  type Span = { start: number; end: number };
  type Edit = Span & { text: string };
  type Lock = "quotation" | "defined term";

  type Settings = {
    title: string;
    pipeline: string;
    audience: string;
    sensitivity: number;
    dialect: string;
    unlocked: Lock[];
    checks_off: string[];
    /** Null asks for the audience's. */
    target_grade: number | null;
  };

  type Document = Settings & {
    id: string;
    filename: string;
    format: string;
    owner: Person;
    access: "own" | "edit" | "view";
    status: "queued" | "analyzing" | "ready" | "failed";
    progress: number;
    error: string;
    revision: number;
    words: number;
    /** Each check's label, in the order in which to take their findings. */
    kinds: Record<string, string>;
    thresholds: Record<string, number>;
    sensitivity_reach: number;
    notices: string[];
    exports: string[];
    study_items: number;
    updated_at: string;
  };

  type Suggestion = {
    text: string;
    label: string;
    confidence: number;
    bulk: boolean;
    grade_gain: number | null;
    source: string;
    warnings: string[];
    edits: Edit[];
  };

  type Flag = Span & {
    kind: string;
    message: string;
    context: Span;
    text: string;
    tag: string;
    definition: string | null;
    glossary: string | null;
    suggestions: Suggestion[];
  };

  type Spared = "" | "kept" | "repeated" | Lock;
  type Word = [start: number, end: number, difficulty: number, spared: Spared];

  /** An edit may have changed the meaning of the sentence at this span. */
  type Warning = Span & {
    id: string;
    block: string;
    message: string;
    before: string;
    after: string;
  };

  type Warnings = { unchecked: number; error: string; results: Warning[] };

  type Analysis = {
    words: Word[];
    flags: Flag[];
    sentences: [start: number, end: number][];
    grades: [words: number, grade: number][];
    warnings: Warning[];
  };

  type LanguageModel = { enabled: boolean; host: string };

  type Cell = {
    table: number;
    row: number;
    column: number;
    rows: number;
    columns: number;
    header: boolean;
  };

  type Shape = {
    kind: "paragraph" | "heading" | "item" | "quote" | "code";
    level: number;
    ordered: boolean;
  };

  type Level = { format: string; pattern: string; start: number; restart: boolean };
  type Numbering = { name: string; levels: Level[]; instance: string; rank: number; depth: number };

  type Block = Analysis &
    Shape & {
      id: string;
      after: string | null;
      text: string;
      numbering?: Numbering | null;
      part: string;
      note: string;
      cells: Cell[];
      marks: (Span & { kind: string; href: string })[];
      objects: { kind: string; label: string }[];
      editable: boolean;
      splittable: boolean;
      joinable: boolean;
      analyzed: boolean;
    };

  type Blocks = { cursor: number; next: string | null; results: Block[] };

  type Changes = {
    cursor: number;
    more: boolean;
    document: Document;
    blocks: Block[];
    removed: string[];
  };

  type Operation =
    | { op: "edit"; block: string; edits: Edit[] }
    | { op: "split"; block: string; at: number; new: string }
    | { op: "join"; block: string; next: string; at: number }
    | ({ op: "restyle"; block: string } & Shape)
    | ({ op: "mark"; block: string; kind: string; on: boolean; href?: string } & Span);

  /** Words that two people replaced at once. Both `versions` stand in the span. */
  type Clash = Span & { block: string; versions: string[] };

  type Saved = { number: number; client: string; key: string; operations: Operation[] };

  type Activity = {
    revisions: Saved[];
    more: boolean;
    cursor: number;
    updated_at: string;
    comments: number;
    people: Person[];
  };

  type Choice = {
    kind: "accept" | "own" | "keep";
    finding?: string;
    wording?: string;
    shown?: string[];
    everywhere?: boolean;
  };

  type Decision =
    (Choice & Span & { id: string; block: string }) | { id: string; kind: "undo"; undoes: string };

  type Change = { left: string; before: string; after: string; right: string; format?: string };

  type Proposal = Change &
    Span & {
      block: string;
      kind: string;
      text: string;
      wording: string;
      edits: Edit[];
      warnings: string[];
      doubt?: string;
    };

  type Preview = { count: number; results: Proposal[]; doubtful?: Proposal[] };

  type Statistics = {
    words: number;
    grade: number | null;
    hard_words: number;
    hard_share: number | null;
    levels: { level: string; words: number }[];
  };

  type Revision = {
    number: number;
    author: Person | null;
    created_at: string;
    summary: string;
    change_count: number;
    changes: Change[];
  };

  type Comparison = Shape & {
    block: string;
    marks: Block["marks"];
    original: Shape & Pick<Block, "marks">;
    shapes: Shape[];
    split: boolean;
    segments: { before: string; after: string }[];
  };

  type Anchor = Span & { block: string; end_block: string };
  type Comment = { id: number; author: Person; created_at: string | null; text: string };

  type Thread = Comment &
    Anchor & {
      revision: number;
      quote: string;
      resolved: boolean;
      versions: string[];
      replies: Comment[];
    };

  type Share = Person & { access: "view" | "edit" };

  type Term = {
    id: number;
    scope: string;
    phrase: string;
    rule: string;
    replacement: string;
    definition: string;
  };
}
