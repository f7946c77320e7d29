export type IdOf = (slug: string) => number;

export function idsBySlug(rows: { id: number; starterSlug: string | null }[]): IdOf {
  const ids = new Map(rows.map(({ id, starterSlug }) => [starterSlug, id]));
  return (slug) => {
    const id = ids.get(slug);
    if (id === undefined) throw new Error(`The starter catalogue has no entry "${slug}"`);
    return id;
  };
}
