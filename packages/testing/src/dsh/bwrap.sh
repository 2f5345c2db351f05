#!/bin/sh
# DSH's sandbox mounts an empty folder over /tmp. That hides a wheel which lies there, and code mode and `workflow` run
# the wheel's executable in the sandbox. The launcher of such a wheel puts this file before the real bwrap on the PATH.
# It mounts the wheel and the programs beside it again, read-only, as they would be in any other folder.
here=${0%/*}
wheel=${here%/*}
programs=${wheel%/*}
[ "$programs" != /tmp ] || programs=$wheel

previous= in_command=
for argument do
  shift
  set -- "$@" "$argument"
  [ "$argument" != -- ] || in_command=yes
  [ "$in_command$previous $argument" != '--tmpfs /tmp' ] || set -- "$@" --ro-bind "$programs" "$programs"
  previous=$argument
done

PATH=${PATH%%"$here":*}${PATH#*"$here":}
exec bwrap "$@"
