# shellcheck shell=bash
# Completion for hopbase-lookup and hopbase-generator. Commands and options are
# read from the program's own help.

_hopbase() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices=''
  local command=() commands
  commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z]\{1,\}\)   *[A-Z].*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    command=("${COMP_WORDS[1]}")
  fi

  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --as) choices='cpp csv json npy' ;;
    --cost) choices='moves product terrain' ;;
    --layout) choices='oj kattis' ;;
    --piece) choices='knight king queen rook bishop wazir ferz camel zebra giraffe nightrider' ;;
    *)
      if [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u)
      else
        ((COMP_CWORD > 1)) || choices=$commands
        if [[ $program == *lookup ]] && ((COMP_CWORD == 1 + ${#command[@]})); then
          choices+=' knight-cost knight-moves checkers'
        fi
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With no match, bash offers file names.
complete -o default -F _hopbase hopbase-lookup hopbase-generator
