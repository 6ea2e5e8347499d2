# shellcheck shell=bash
# How release 1.0 made files/. They are never made again.
set -euo pipefail

refait odds --cache cache-v1.sqlite
refait urn --packs 1 --targets 15,14 --engine recursion --cache cache-v1.sqlite

# Every kind of key, from both engines.
refait odds --packs 1 --seen 'Kh 7s 2d' --cache stored.cache
refait odds --packs 1 --noir '9h 5c' --burn 3 --cache stored.cache
refait odds --counts 2,1,0,1,0,0,0,0,1,6 --joint --cache stored.cache
refait odds --remaining 'Tr*8 Ab*2' --engine recursion --cache stored.cache
refait odds --packs inf --noir 'K Q J 4' --cache stored.cache
refait urn --counts 9,9,2,2 --targets 7,2 --cache stored.cache
refait urn --counts 4,3,2 --targets 4,3,2 --overshoot --cache stored.cache
refait urn --packs inf --targets 12 --cache stored.cache
refait removal --remaining 'Kh*4 Ks*4 As*2' --cache stored.cache

printf 'name,A,2,3,4,5,6,7,8,9,10\nsix tens,2,0,0,0,0,0,0,0,0,6\nété,1,1,1,1,1,2,2,2,2,5\n' >shoes.csv
refait table build table-list-v1.sqlite --from shoes.csv --joint --couleur --engine polynomial
refait table build table-v1.sqlite --left-up-to 9 --burn 1 --shard 295/500 --engine recursion
refait table build family.table --removed-up-to 1 --packs 1 --couleur
for shard in 0 1; do refait table build 'shard-{shard}.table' --removed-up-to 1 --packs 1 --burn 2 --shard $shard/2; done
# The recursion takes over a second for each of these eleven shoes.
timeout -s KILL 6 "$REFAIT" table build unfinished.table --removed-up-to 1 --packs 1 --engine recursion --threads 1 || true

printf '%s\n' 'Kh 9s 7d 8c / Qs Jh 5c 6d' shuffle 'burn 2' '4s 10h ? 9c / Ks Kd 3h 9d' '9h' undo '2r 7 # a note' |
  refait track --log track.log
printf '%s\n' 'RP 9C 7K 8T / DP VCo 5T 6Ca' 'AsP 10n' | refait track --lang fr --packs 1 --log french.log
printf '%s\n' 'RP 9C 7Q 8F / DP FC 5F 6Q' 'AP Tn' | refait track --lang it --packs 1 --seen 2C --log italian.log
printf '%s\n' 'Kr Kr Kr Ab' | refait track --remaining 'Kr*8 Ab*2' --burn 1 --log remaining.log

# Written by people, not by refait.
printf 'Kh 9s 7d 8c / Qs Jh 5c 6d\n4s Th\n' >plain.log
printf 'K K K A / K K K A\n' >bare.log
printf 'K♥ 9♠ 7♦ 8♣ / Q♠J♥5♣6♦ # soirée\n🂡 10r\n' >utf-8.log
{ printf '\xff\xfe' && sed 's/$/\r/' utf-8.log | iconv -f UTF-8 -t UTF-16LE; } >utf-16le.log
iconv -f UTF-8 -t UTF-16BE utf-8.log >utf-16be.log
printf '# soir\xe9e \x80\r\nRP\xa09C 7K 8T / DP VCo 5T 6Ca\r\nAsP 10r\r\n' >windows-1252.log
printf 'Samedi\nname;K;Q;J;10;9;8;7;6;5;4;3;2;A\nlate;2;3;0;2,0;1;0;0;0;0;0;1;0;2\n' >counts.csv
