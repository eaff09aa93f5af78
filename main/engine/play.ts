import type { Character, Condition } from '../../shared/character.ts';
import type { Item, RulesetInfo, Values } from '../../shared/ruleset.ts';
import { groupsWithout } from './arranging.ts';
import type { Ask } from './ask.ts';
import { allTracks, infoUnder, maximaOf, type Ruleset } from './ruleset.ts';
import { fighterIn, hasCondition, type Effect, type Fight, type Fighter, type Scene } from './scene.ts';
import { movedWithMaximum } from './tracks.ts';

/** One rule's working copy of a scene. It never alters the scene that it was given: each change makes a new one. */
export class Play<State = unknown> {
  readonly ruleset: Ruleset<State>;
  readonly ask: Ask;
  readonly effects: Effect[] = [];
  scene: Scene<State>;

  constructor(ruleset: Ruleset<State>, scene: Scene<State>, ask: Ask) {
    this.ruleset = ruleset;
    this.scene = scene;
    this.ask = ask;
  }

  get info(): RulesetInfo {
    return infoUnder(this.ruleset, this.scene.options);
  }

  get fight(): Fight<State> {
    if (!this.scene.fight) throw new Error('A rule for fights ran outside one.');
    return this.scene.fight;
  }

  fighter(id: number | undefined): Fighter {
    return fighterIn(this.scene, id);
  }

  isOut(id: number): boolean {
    return this.ruleset.out(this.fighter(id), this.scene.options) !== null;
  }

  maxima(id: number): Record<string, number> {
    return maximaOf(this.ruleset, this.fighter(id), this.scene.options);
  }

  setFight(change: Partial<Fight<State>>): void {
    this.scene = { ...this.scene, fight: { ...this.fight, ...change } };
  }

  /** A group is of one side, so whoever crosses over leaves theirs. */
  setSide(id: number, side: string): void {
    if (this.fighter(id).side === side) return;
    this.update(id, { side });
    const arranged = this.scene.fight?.arranged;
    if (arranged) this.setFight({ arranged: { ...arranged, groups: groupsWithout(arranged, [id]) } });
  }

  setState(change: Partial<State>): void {
    const { fight } = this;
    this.scene = { ...this.scene, fight: { ...fight, state: { ...fight.state, ...change } } };
  }

  setSetting(change: Values): void {
    this.scene = { ...this.scene, setting: { ...this.scene.setting, ...change } };
  }

  /** The tracks of those in the scene move with their maximums, as in `reshape`. */
  setOptions(change: Values): void {
    const followers = this.scene.fighters.map(({ id }) => this.#follower(id, true));
    this.scene = { ...this.scene, options: { ...this.scene.options, ...change } };
    for (const follow of followers) follow();
  }

  /** Changes some of a sheet's values without a word in the log. For values that set a maximum, see `reshape`. */
  setSheet(id: number, change: Values): void {
    this.update(id, { sheet: { ...this.fighter(id).sheet, ...change } });
  }

  /** Changes a fighter without a word in the log. */
  update(id: number, change: Partial<Omit<Fighter, 'id'>>): void {
    const fighters = this.scene.fighters.map((fighter) => (fighter.id === id ? { ...fighter, ...change } : fighter));
    this.scene = { ...this.scene, fighters };
  }

  /** Logs the change, unless the options hide the track. `named` adds whose track it is, for a line that leaves that unclear. */
  setTrack(id: number, track: string, to: number, { named = false } = {}): void {
    const { name, tracks } = this.fighter(id);
    const from = tracks[track] ?? 0;
    if (from === to) return;
    this.update(id, { tracks: { ...tracks, [track]: to } });
    if (!this.ask.logged) return;
    const label = this.info.tracks.find((declared) => declared.id === track)?.short;
    if (label !== undefined) this.ask.step({ kind: 'changed', ...(named && { who: name }), label, from, to });
  }

  /**
   * Changes a sheet or its gear. A track moves with its maximum, so that what was lost stays lost,
   * but that alone neither empties a track nor lifts someone who is out.
   */
  reshape(id: number, change: Partial<Pick<Character, 'sheet' | 'items'>>): void {
    const follow = this.#follower(id, false);
    this.update(id, change);
    follow();
  }

  /** Notes a fighter's maximums, and gives the function that moves the tracks by however much those then changed. */
  #follower(id: number, named: boolean): () => void {
    const before = this.maxima(id);
    const wasOut = this.isOut(id);
    return () => {
      const after = this.maxima(id);
      for (const { id: track, rising } of allTracks(this.ruleset, this.scene.options)) {
        const max = after[track];
        const value = this.fighter(id).tracks[track] ?? 0;
        if (rising || max === undefined || max === (before[track] ?? 0) || (wasOut && value === 0)) continue;
        const tracks = movedWithMaximum(this.fighter(id).tracks, track, before[track] ?? 0, max);
        this.setTrack(id, track, tracks[track] ?? 0, { named });
        this.update(id, { tracks });
      }
    };
  }

  /** Puts one of a fighter's items to use, in place of any other of its kind. */
  equip(id: number, taken: Item): void {
    const { items } = this.fighter(id);
    this.update(id, {
      items: items.map((item) => (item.kind === taken.kind ? { ...item, equipped: item === taken } : item)),
    });
  }

  /** Replaces one of the same kind. */
  addCondition(id: number, condition: string, rounds: number | null = null, until?: Condition['until']): void {
    const others = this.fighter(id).conditions.filter((held) => held.id !== condition);
    this.update(id, { conditions: [...others, until ? { id: condition, rounds, until } : { id: condition, rounds }] });
  }

  /** Returns whether they had it. */
  removeCondition(id: number, condition: string): boolean {
    const fighter = this.fighter(id);
    if (!hasCondition(fighter, condition)) return false;
    this.update(id, { conditions: fighter.conditions.filter((held) => held.id !== condition) });
    return true;
  }
}
