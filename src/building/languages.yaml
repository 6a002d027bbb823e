# The languages that Clove knows. A user's languages.yaml has the same form: see docs/languages.md.

# C++23 is only the second try, since its new names, such as `expected`, break older programs.
- name: C++
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  code: cpp
  family: c
  variable: CXX
  build: g++ -O2 -DONLINE_JUDGE -std=gnu++20 -o {out}/program {sources} {flags} -pthread
  retry: -std=gnu++2b
  version: --version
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
  retry: -Wno-return-mismatch
  version: --version

# With a fixed hash seed, sets keep their order, so that a search can be repeated. As on the
# judges, a number may have any count of digits.
- name: Python
  extensions: [.py, .py3]
  code: python3
  family: python
  variable: PYTHON
  environment: [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0]
  run: python3 -B {source}

- name: Java
  extensions: [.java]
  code: java
  family: java
  variable: JAVAC
  build: javac -encoding UTF-8 -J-XX:-UsePerfData -J-XX:+UseSerialGC {flags} -d {out} {sources}
  version: -J-XX:-UsePerfData -version
  sanitize: -g
  cache: true
  run: >-
    java -Xmx{memory}m -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true
    -Djava.io.tmpdir=. -cp {out} {class}
  extra-memory: 128

- name: Rust
  extensions: [.rs]
  code: rust
  family: rust
  variable: RUSTC
  build: >-
    rustc -C opt-level=2 --edition=2021 {flags} --crate-name program --emit link,dep-info
    --out-dir {out} {source}
  retry: --edition=2024
  version: -vV
  sanitize: -g -C debug-assertions
  cache: true
  run: "{out}/program"

# Its builds are not kept, as it does not list the packages that it read.
- name: Go
  extensions: [.go]
  code: go
  family: go
  variable: GO
  build: go build -o {out}/program {flags} {sources}
  version: version
  run: "{out}/program"

- name: Kotlin
  extensions: [.kt]
  code: kotlin
  variable: KOTLINC
  build: >-
    kotlinc -J-Djava.io.tmpdir={out} -J-XX:+UseSerialGC -J-XX:-UsePerfData
    -include-runtime {flags} -d {out}/program.jar {sources}
  version: -version
  cache: true
  run: >-
    java -Xmx{memory}m -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true
    -Djava.io.tmpdir=. -jar {out}/program.jar
  extra-memory: 128

# The stack size is in KiB, so this is a little less than the memory limit.
- name: JavaScript
  extensions: [.js, .mjs, .cjs]
  code: javascript
  variable: NODE
  build: node --check {source}
  version: --version
  run: node --stack-size={memory}000 --max-old-space-size={memory} {flags} {source}
  extra-memory: 64

- name: C#
  extensions: [.cs]
  code: csharp
  variable: MCS
  build: >-
    mcs -optimize+ -define:ONLINE_JUDGE -codepage:utf8 -r:System.Numerics {flags}
    -out:{out}/program.exe {sources}
  version: --version
  run: mono {out}/program.exe
  extra-memory: 64

# Its own stack allows about 10,000 calls, unless it is made larger.
- name: Ruby
  extensions: [.rb]
  code: ruby
  variable: RUBY
  build: ruby -c {source}
  version: --version
  environment: [RUBY_THREAD_VM_STACK_SIZE=268435456]
  run: ruby -EUTF-8 {flags} {source}
  extra-memory: 32

- name: Haskell
  extensions: [.hs]
  code: haskell
  variable: GHC
  build: ghc -O2 -v0 -outputdir {out} -o {out}/program {flags} {source}
  version: --version
  run: "{out}/program"

# In Delphi's dialect an Integer has 32 bits, and a string may be longer than 255 bytes.
- name: Pascal
  extensions: [.pas, .pp]
  code: pascal
  variable: FPC
  build: fpc -O2 -Mdelphi -Sgic -l- -v0e -dONLINE_JUDGE {flags} -FU{out} -o{out}/program {source}
  version: -iV
  run: "{out}/program"
