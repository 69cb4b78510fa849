#!/bin/sh
# Usage: embed.sh FOLDER data/FILE...
# Prints the C source of EMBEDDED_FILES. Bytes are numbers, as C limits the length of a string.
set -eu
cd "$1"
shift
echo '#include "content/embedded.h"'
echo 'const EmbeddedFile EMBEDDED_FILES[] = {'
for file; do
  bytes=$(od -A n -v -t u1 "$file")
  echo "{\"${file#data/}\", (const unsigned char[]){"
  # shellcheck disable=SC2016
  echo "$bytes" | ${AWK:-awk} '{ for (i = 1; i <= NF; i++) printf "%d,", $i; print "" }'
  echo '0}},'
done
echo '{0}};'
