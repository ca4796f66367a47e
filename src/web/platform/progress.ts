/** Told how many items are done, and how many there are if that is known. */
export type Progress = (done: number, total?: number) => void;
