# shellcheck shell=bash
# How release d506a59 made files/. They are never made again.
set -euo pipefail

# Every kind of key, from both engines. The questions differ, so that each is answered by the engine named.
stored() { refait "$@" --cache stored.cache; }
stored urn --counts 9,9,2,2 --targets 7,2 --engine recursion
stored urn --counts 4,3,2 --targets 4,3,2 --overshoot --engine recursion
stored urn --counts 9,9,2,2 --up-to 3,2 --engine recursion
stored odds --remaining 'Tr*8 Ab*2' --engine recursion
stored urn --packs 1 --targets 31,31 --engine polynomial
stored odds --packs 1 --seen 'Kh 7s 2d' --engine polynomial
stored odds --counts 2,1,0,1,0,0,0,0,1,6 --burn 1 --joint --engine polynomial
stored odds --packs inf --noir 'K Q J 4' --engine polynomial
stored prison --remaining 'Tr*9 Tb*5 Ab*3 Ar'
stored prison --remaining 'Tr*7 Tb*5 T*2 Ab*3 A' --prisons stays
stored prison --counts 4,0,0,0,0,0,0,0,0,13 --prisons 3
stored prison --packs inf
# Urns that are not the game's.
stored urn --packs 2 --targets 100 --engine polynomial
stored urn --packs 1 --targets 45,38 --burn 3 --engine polynomial
stored urn --counts 3,3,3,3,3,3,3,3,3,3,3,3,3 --targets 40,9 --engine polynomial
stored urn --counts 30,20,10 --targets 50 --overshoot --engine polynomial
stored urn --counts 30,20,10 --targets 40,35 --overshoot --engine polynomial
stored urn --counts 30,20,10 --up-to 40 --engine polynomial
stored urn --counts 5,0,4,3 --up-to 6,4 --engine polynomial
stored urn --packs inf --targets 60 --engine polynomial
stored urn --packs inf --targets 33 --overshoot --engine polynomial
stored urn --packs inf --up-to 12 --engine polynomial

# These four have the same bytes as the files of data/formats, and were replaced by links to them.
refait table build table-targets-v2.sqlite --left-up-to 3 --targets 3,3
refait table build table-targets-v3.sqlite --left-up-to 3 --targets 3,3 --compact
refait table build table-v3.sqlite --removed-up-to 2 --packs 1 --burn 40 --joint --couleur --shard 1/2 --compact
printf '%s\n' 'burn 100' '5h 6h' coup 'Kh ? 7d 8c' '2s 2h' 'burn 7h' 'fix @7 8c /' 'Kc Kc 9c' 'fix @5 9s' \
  'fix burn 100 90' 4d 4h 'undo 2' 'Kh Kh Kh Ah Ks Ks Ks As' shuffle '3d 9d' 'fix @1 2d 2c' 'fix @1 Kd' |
  refait track --any-tie-pays 8 --log log-v2.log

printf 'name,A,2,3,4,5,6,7,8,9,10\nsix tens,2,0,0,0,0,0,0,0,0,6\nété,1,1,1,1,1,2,2,2,2,5\n' >shoes.csv
refait table build list.table --from shoes.csv --couleur
refait table build list-targets.table --from shoes.csv --targets 11,10,1 --burn 1
mkdir shards
for shard in 0 1; do
  refait table build 'shards/{shard}' --removed-up-to 1 --packs 1 --couleur --compact --shard $shard/2
done
refait table export shards --format npy >shards.npy
refait table export list-targets.table --format npy >list-targets.npy
# The recursion takes over a second for each of these eleven shoes.
timeout -s KILL 6 "$REFAIT" table build unfinished.table --removed-up-to 1 --packs 1 --compact --engine recursion \
  --threads 1 || true

# Logs whose first lines hold each kind of shoe, and every rule.
printf '%s\n' 'RP 9C 7K 8T / DP VCo 5T 6Ca' 'burn 2P' 'AsP 10n' 'fix 10n 9n' |
  refait track --lang fr --packs 1 --seen 3C --burn 2 --premium 2% --premium-returned tie --any-tie-pays 7.5 \
    --any-tie-from 32 --named-tie-pays 39 --prisons stays --log rules.log
printf '%s\n' 'Kr Kr' | refait track --remaining 'Kr*8 Ab*2' --prisons 3 --log remaining.log
printf '%s\n' 'Kh' | refait track --packs 1 --seen '7 7h 2' --log bare-seen.log
printf '%s\n' 'Kh 9s' | refait track --packs inf --log endless.log

# What refait wrote and can read back.
printf 'Kh 9s 7d 8c / Qs Jh 5c 6d\n' >plain.log
refait replay plain.log --packs 1 --format csv >replay.csv
refait replay plain.log --packs 1 --format json >replay.json
refait simulate --tailles 2 --packs 1 --no-solve --records records.csv
refait table export list.table >export.csv
refait odds --counts 2,1,0,1,0,0,0,0,1,6 --format json >odds.json

# Written by people, not by refait.
printf 'K K K A / K K K A\n' >bare.log
printf '# \xe2\xe5\xf7\xe5\xf0\nKh\xa09s\n' >windows-1251.log
printf '%s\n' 'Saturday' 'Taille,Coup,Noir,Noir total,Rouge,Rouge total,Result' \
  '1,1,Kh 9s 7d 8c,34,Qs Jh 5c 6d,31,rouge' '1,2,Ks Kd Qh Ac,31,Kc Qd Js Ad,31,refait' \
  '2,1,Kh 9s 7d 6c,32,Qs Jh 5c 9d,34,noir' >coups.csv
printf '%s\n' 'rangée;valeur;couleur' 'noir;R;pique' 'noir;9;coeur' 'noir;7;carreau' 'noir;8;trèfle' 'rouge;D;pique' >cards.csv
printf 'noir;rouge\n2;6\n8;8\n1;1\n7;3\n' >points.csv
printf 'result\nnoir\nrouge\ntie\nrefait\nrouge\n' >results.csv
printf 'name,remaining,noir,burn\nten cards,Tr*8 Ab*2,,\nmid-coup,Tr*8 Ab*2,Tr,1\n' >positions.csv
cat >positions.jsonl <<'END'
# A comment.
{"label": "one pack", "packs": 1, "seen": ["Kh", "7s"], "noir": "9h 5c", "note": "passed over"}

{"counts": [2, 0, 0, 0, 0, 0, 0, 0, 0, 6], "burn": null, "lengths": true, "engine": "recursion", "prisons": 3}
{"name": "été", "remaining": "Rr*8 Asn*2", "lang": "fr", "noir": "Rr Rr Rr Asn", "rouge": ["Rr"], "joint": false}
{"remaining": "Tr*8 Ab*2", "premium": "2%", "Premium_Returned": "tie", "any-tie-pays": 7.5, "any tie from": 32}
END
printf 'any-tie-pays = 8\nnamed_tie_pays = 39\nany-tie-from = 32\nprisons = 1\n' >ties.toml
cat >house.toml <<'END'
packs = 1
burn = 2
premium = "2%"
premium-returned = "tie"
any-tie-pays = "15/2"
prisons = "stays"

[[side-bets.close]]
margin = 1
pays = 3

[[side-bets.close]]
outcome = ["tie", "refait"]
pays = "-1/2"

[[side-bets.noir_by_31]]
noir = 31
rouge = [38, 39, 40]
pays = 33
END
