import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, it } from 'vitest';
import { complete } from '../../renderer/rules/text/completion.ts';
import type { Vocabulary } from '../../renderer/rules/text/suggestions.ts';

const vocabulary: Vocabulary = {
  names: [
    { name: 'grit', kind: 'field', label: 'Grit', members: [] },
    { name: 'hp', kind: 'track', label: 'Hit points', members: ['max'] },
    { name: 'stunned', kind: 'condition', label: 'Stunned', members: [] },
    { name: 'modifier', kind: 'table', label: '', members: [] },
    { name: 'bleed', kind: 'routine', label: '', members: [] },
  ],
  bases: [{ id: 'zombie-run', name: 'Zombie Run', kind: 'code', summary: '' }],
  inherited: {
    ...{ id: 'zombie-run', name: 'Zombie Run', summary: '', coded: true },
    ...{ sceneFields: [], fields: [], tracks: [], conditions: [], itemKinds: [], gear: [], actions: [] },
    options: [
      { id: 'bite-hours', label: 'Hours', kind: 'number', default: 6, constant: true },
      { id: 'gore', label: 'Gore', kind: 'flag', default: false },
    ],
  },
};

/** `|` marks the cursor. */
function completionAt(marked: string, explicit = false) {
  const pos = marked.indexOf('|');
  const state = EditorState.create({ doc: marked.replace('|', '') });
  return { state, pos, result: complete(new CompletionContext(state, pos, explicit), vocabulary) };
}

const offered = (marked: string, explicit = false) =>
  completionAt(marked, explicit).result?.options.map(({ label }) => label) ?? [];

function accepted(marked: string) {
  const { state, pos, result } = completionAt(marked);
  const option = result!.options[0]!;
  if (typeof option.apply !== 'function') {
    return state.sliceDoc(0, result!.from) + (option.apply ?? option.label) + state.sliceDoc(pos);
  }
  let text = '';
  const view = { state, dispatch: (spec: object) => (text = state.update(spec).state.doc.toString()) };
  option.apply(view as never, option, result!.from, pos);
  return text;
}

const STEPS = 'actions:\n  punch:\n    do:\n';

describe('keys', () => {
  it('are those of the spot, without the ones that it has', () => {
    expect(offered('tr|')).toEqual(['tracks']);
    expect(offered('tracks:\n  hp:\n    r|\n    rising: true')).toEqual(['refresh']);
    expect(offered('tracks:\n  hp: { label: "a, b", sh| }')).toEqual(['short']);
    expect(completionAt('tracks:\n  hp:\n    ris|').result?.options[0]?.info).toMatch(/^Starts at 0/);
  });

  it('are verbs in a new step, and then that verb’s own', () => {
    expect(offered(`${STEPS}      - |`)).toEqual(expect.arrayContaining(['roll', 'hurt', 'if']));
    expect(offered(`${STEPS}      - |`)).not.toContain('amount');
    expect(offered(`${STEPS}      - lose: hp\n        |`, true)).toEqual(['if', 'amount']);
    expect(offered(`${STEPS}    - roll: d6\n      outcomes:\n        4+:\n          - hu|`)).toEqual(['hurt']);
  });

  it('open the block that they need', () => {
    expect(accepted(`${STEPS}      - roll: d6\n        succ|`)).toMatch(/\n {8}success:\n {10}- $/);
  });

  it('include inherited constants and the game’s own names', () => {
    expect(offered('constants:\n  |', true)).toEqual(['bite_hours']);
    expect(offered('conditions:\n  weak:\n    changes: { h| }')).toEqual(['hp.max']);
  });
});

describe('values', () => {
  it.each([
    ['actions:\n  punch:\n    target: |', ['foe', 'ally', 'other', 'anyone']],
    ['actions:\n  punch:\n    when: [turn, o|]', ['outside']],
    ['extends: zo|', ['zombie-run']],
    [`${STEPS}      - give: |`, ['stunned', 'target.stunned']],
    [`${STEPS}      - { run: b| }`, ['bleed']],
    ['values:\n  bonus: 1 + mod|', ['modifier']],
    ['values:\n  half: 1 + @hp.|', ['max']],
    ['values:\n  half: 1 + @target.st|', ['stunned']],
    [`${STEPS}      - roll: d6\n        as: aim\n      - hurt: 1 + @ai|`, ['aim']],
    [`${STEPS}      - roll: d6\n      - hurt: 1 + @roll.n|`, ['natural']],
  ])('%j', (marked, labels) => expect(offered(marked)).toEqual(labels));

  it.each([
    'actions:\n  punch:\n    target: foe|',
    'name: Our mod|',
    'name: Brawl # @gr|',
    'summary: >-\n  a tr|',
    'constructor:\n  __proto__:\n    to|',
    `${STEPS}      - say: write to @@gr|`,
  ])('nothing is offered at %j', (marked) => expect(offered(marked)).toEqual([]));
});

it.each([
  ['tracks:\n  hp:\n    max: @gr|', "tracks:\n  hp:\n    max: '@grit'"],
  ['tracks:\n  hp: { max: @gr| + 2, short: HP }', "tracks:\n  hp: { max: '@grit + 2', short: HP }"],
  ["title: @gr|'s # note", "title: '@grit''s' # note"],
  ["title: '@gr|'", "title: '@grit'"],
  ['title: 2 + @gr|', 'title: 2 + @grit'],
])('a value gets quotes only if it needs them: %j', (marked, text) => expect(accepted(marked)).toBe(text));
