/** The uuids of the jars just finished, whose page prints the label at once. A reload forgets them. */
export const awaitingLabel = new Set<string>();
