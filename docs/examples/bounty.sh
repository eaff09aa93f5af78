#!/bin/sh
# Plays the sample's bounty through Sixwatch's public commands.
#
#   sixwatch new moor.sixwatch --sample paramo
#   docs/examples/bounty.sh moor.sixwatch
set -eu

if [ $# -ne 1 ]; then
  echo "Usage: $0 CAMPAIGN" >&2
  exit 2
fi
campaign=$1

# Calls a command, and keeps its JSON in $result. A refusal ends the script.
run() { result=$(sixwatch run "$campaign" "$@"); }

# Prints an expression of the latest result, which it calls `it`. jq would do as well.
pick() { node -e "const it = JSON.parse(process.argv[1]); console.log(String($1))" "$result"; }

# Walks to a cell, and avoids whatever is met on the way.
walk() {
  arrived=false
  while [ "$arrived" = false ]; do
    run travel.journey "{\"to\": \"$1\"}"
    arrived=$(pick it.arrived)
    pick '`Day ${it.day}, ${it.part}, at ${it.at}: ${it.encounter ?? "all quiet"}`'
    if [ "$(pick it.encounter)" != null ]; then run encounter.pass; fi
  done
}

run follower.hire '{"name": "Old Remedios", "job": "Guide", "wage": 2}'
run case.setClue '{"case": "The bounty", "clue": "The voice on the radio"}'
walk 3E
run case.setClue '{"case": "The bounty", "clue": "The rope ladder"}'

# `faces` are the table's real dice. Tonight the party rolls sixes and the bandits ones, so the story always ends well.
run encounter.meet '{"name": "The bandits’ lair", "faces": [1]}'
run fight.start
while [ "$(pick it.decided)" = false ]; do
  face=$(pick 'it.fighters.find(({ id }) => id === it.acting[0]).side === "party" ? 6 : 1')
  run fight.act "{\"action\": \"attack\", \"faces\": [$face]}"
  pick 'it.log.join("\n")'
done
run fight.end
run loot.take
pick '`The party takes ${it.taken}.`'

walk 3B
run case.close '{"case": "The bounty"}'
echo 'The magistrate pays the bounty.'
run session.end
run things.held '{"holder": "Amaya"}'
echo "Amaya ends the session with: $result"
