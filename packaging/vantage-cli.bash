# Bash completion for vantage-cli. Commands, options and built-in names come from its --help.
# shellcheck shell=bash

_vantage_cli() {
  local program=$1 current=$2 help commands words

  help=$(LC_ALL=C.UTF-8 LANGUAGE='' "$program" --help)
  commands=$(sed -nE 's/^  ([a-z]+( [a-z]+)?)  .*/\1/p' <<<"$help")
  if ((COMP_CWORD == 1)); then
    words="$(cut -d ' ' -f 1 <<<"$commands") --help --version"
  elif ((COMP_CWORD == 2)) && words=$(grep -F -- "${COMP_WORDS[1]} " <<<"$commands"); then
    words=$(cut -d ' ' -f 2 <<<"$words")
  elif [[ $current == -* ]]; then
    local command=("${COMP_WORDS[1]}")
    grep -qxF -- "${COMP_WORDS[*]:1:2}" <<<"$commands" && command+=("${COMP_WORDS[2]}")
    words=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- ' --[a-z-]+')
  else
    words=$(sed -n 's/^Built-in .*: //p' <<<"$help" | tr -d ,)
    compopt -o default -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$words" -f -- "$current")
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}

complete -F _vantage_cli vantage-cli
