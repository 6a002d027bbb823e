- name: Greet
  extensions: [.greet]
  variable: GREETC
  build: sed -n {flags} -e s/NAME/world/ -e "w {out}/program" {source}
  run: [sh, "{out}/program", "{memory}"]
  sanitize: -e s/NAME/carefully/
  environment: [GREETING=hello]
  extra-memory: 16
  cache: true
  code: greeting

- like: C
  family: c
  build: gcc -O2 -std=c99 -o {out}/program {sources}
