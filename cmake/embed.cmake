# Writes OUTPUT, a C++ file that holds FILES. Run with `cmake -P` in the project's root.
list(SORT FILES)
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${path}" contents)
  string(APPEND entries "      {\"${path}\", R\"clove(${contents})clove\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"text/embedded.hpp\"

std::vector<clove::text::EmbeddedFile> clove::text::embedded_files() {
  return {
${entries}  };
}
")
