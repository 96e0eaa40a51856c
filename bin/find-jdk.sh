# Sourced by the project's scripts. find_jdk sets $jdk to the home of a JDK 25 or later, or fails.

is_recent_jdk() {
  local line
  [ -x "$1/bin/java" ] && [ -r "$1/release" ] || return 1
  while IFS= read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      [ "${BASH_REMATCH[1]}" -ge 25 ]
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.jdks/*/lib/jvm; do
    if is_recent_jdk "$jdk"; then return 0; fi
  done
  jdk=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
  is_recent_jdk "$jdk"
}
