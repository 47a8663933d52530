/** One line of the benchmark's table. `met` is undefined for a figure that is only reported. */
export interface Row {
  measure: string;
  ours: string;
  baseline: string;
  target: string;
  met: boolean | undefined;
}

/** What each file in `tests/bench` that main.ts lists must export. */
export interface RowModule {
  rows(): Row[] | Promise<Row[]>;
}
