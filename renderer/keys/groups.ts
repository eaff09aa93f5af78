const ORDER = ['Fight', 'Actions', 'Encounter', 'Travel', 'Party', 'Time', 'Dice and tables', 'Players', 'Anywhere'];

const placeOf = (group: string): number => (ORDER.includes(group) ? ORDER.indexOf(group) : ORDER.length);

/** Under their headings, with what belongs to the moment before what can be done anywhere. */
export function inGroups<Command extends { group: string }>(commands: Command[]): [string, Command[]][] {
  return [...Map.groupBy(commands, ({ group }) => group)].sort(([one], [other]) => placeOf(one) - placeOf(other));
}
