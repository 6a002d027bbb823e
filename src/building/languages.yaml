# The languages that Clove knows. A user's languages.yaml has the same form: see docs/languages.md.

- name: C++
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  code: cpp
  family: c
  variable: CXX
  build: g++ -O2 -DONLINE_JUDGE -std=gnu++20 -o {out}/program {sources} {flags} -pthread
  sanitize: >-
    -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
    -D_GLIBCXX_ASSERTIONS
  cache: true
  run: "{out}/program"

# Old submissions leave out types and headers, which newer compilers take for errors.
- name: C
  like: C++
  extensions: [.c]
  code: c
  variable: CC
  build: >-
    gcc -O2 -DONLINE_JUDGE -std=gnu17 -fcommon -fgnu89-inline -Wno-implicit-int
    -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types
    -Wno-return-type -o {out}/program {sources} {flags} -pthread -lm

# With a fixed hash seed, sets keep their order, so that a search can be repeated.
- name: Python
  extensions: [.py, .py3]
  code: python3
  family: python
  variable: PYTHON
  environment: [PYTHONHASHSEED=0]
  run: python3 -B {source}

- name: Java
  extensions: [.java]
  code: java
  family: java
  variable: JAVAC
  build: javac -encoding UTF-8 -J-XX:-UsePerfData {flags} -d {out} {sources}
  sanitize: -g
  cache: true
  run: >-
    java -Xmx{memory}m -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true
    -cp {out} {class}
  extra-memory: 128

- name: Rust
  extensions: [.rs]
  code: rust
  variable: RUSTC
  build: >-
    rustc -C opt-level=2 --edition=2021 {flags} --crate-name program --emit link,dep-info
    --out-dir {out} {source}
  sanitize: -g -C debug-assertions
  cache: true
  run: "{out}/program"

# Go has a cache of its own.
- name: Go
  extensions: [.go]
  code: go
  variable: GO
  build: go build -o {out}/program {flags} {sources}
  run: "{out}/program"

- name: Kotlin
  extensions: [.kt]
  code: kotlin
  variable: KOTLINC
  build: kotlinc -include-runtime {flags} -d {out}/program.jar {sources}
  cache: true
  run: >-
    java -Xmx{memory}m -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true
    -jar {out}/program.jar
  extra-memory: 128

# The stack size is in KiB, so this is a little less than the memory limit.
- name: JavaScript
  extensions: [.js, .mjs, .cjs]
  code: javascript
  variable: NODE
  build: node --check {source}
  run: node --stack-size={memory}000 --max-old-space-size={memory} {flags} {source}
  extra-memory: 64
