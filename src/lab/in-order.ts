/** Works on up to `ahead` items at once, and gives their results in the items' own order. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  ahead: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes, which is never if an earlier one is.
    result.catch(() => {});
    if (pending.push(result) >= ahead) yield await (pending.shift() as Promise<Result>);
  }
  for (const result of pending) yield await result;
}
