import type { Character } from '../../shared/character.ts';
import type { Ask } from './ask.ts';
import type { Ruleset } from './ruleset.ts';
import { fighterIn, hasCondition, type Effect, type Fight, type Fighter, type Scene } from './scene.ts';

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
    return this.ruleset.profile(this.fighter(id), this.scene.options).maxima;
  }

  setFight(change: Partial<Fight<State>>): void {
    this.scene = { ...this.scene, fight: { ...this.fight, ...change } };
  }

  setState(change: Partial<State>): void {
    this.setFight({ state: { ...this.fight.state, ...change } });
  }

  /** Changes a fighter without a word in the log. */
  update(id: number, change: Partial<Omit<Fighter, 'id'>>): void {
    const fighters = this.scene.fighters.map((fighter) => (fighter.id === id ? { ...fighter, ...change } : fighter));
    this.scene = { ...this.scene, fighters };
  }

  /** Logs the change. `named` adds whose track it is, for a line that leaves that unclear. */
  setTrack(id: number, track: string, to: number, { named = false } = {}): void {
    const { name, tracks } = this.fighter(id);
    const from = tracks[track] ?? 0;
    if (from === to) return;
    this.update(id, { tracks: { ...tracks, [track]: to } });
    const label = this.ruleset.info.tracks.find((declared) => declared.id === track)?.short ?? track;
    this.ask.step({ kind: 'changed', ...(named && { who: name }), label, from, to });
  }

  /**
   * Changes a sheet or its gear. A track moves with its maximum, so that what was lost stays lost,
   * but that alone neither empties a track nor lifts someone who is out.
   */
  reshape(id: number, change: Partial<Pick<Character, 'sheet' | 'items'>>): void {
    const before = this.maxima(id);
    const wasOut = this.isOut(id);
    this.update(id, change);
    for (const [track, max] of Object.entries(this.maxima(id))) {
      const value = this.fighter(id).tracks[track] ?? 0;
      const growth = max - (before[track] ?? 0);
      if (growth !== 0 && !(wasOut && value === 0)) {
        this.setTrack(id, track, Math.max(value + growth, Math.min(value, max, 1)));
      }
    }
  }

  /** Replaces one of the same kind. */
  addCondition(id: number, condition: string, rounds: number | null = null): void {
    const others = this.fighter(id).conditions.filter((held) => held.id !== condition);
    this.update(id, { conditions: [...others, { id: condition, rounds }] });
  }

  /** Returns whether they had it. */
  removeCondition(id: number, condition: string): boolean {
    const fighter = this.fighter(id);
    if (!hasCondition(fighter, condition)) return false;
    this.update(id, { conditions: fighter.conditions.filter((held) => held.id !== condition) });
    return true;
  }
}
