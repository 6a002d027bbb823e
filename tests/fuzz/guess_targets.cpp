#include "fuzz/targets.hpp"
#include "guess/guess.hpp"
#include "receive/folder.hpp"
#include "receive/http.hpp"
#include "text/yaml.hpp"

namespace clove::test {
namespace {

// Samples, with a line "---" between them. Only their layout may be beyond a guess.
void fuzz_samples(std::string_view bytes) {
  std::vector<guess::Sample> samples;
  for (; !bytes.empty(); bytes = halves_of(bytes).second)
    samples.push_back({"in", std::string(halves_of(bytes).first)});
  succeeds([&samples] {
    try {
      const std::string shape = guess::shape_for(samples);
      require(text::printable(shape, "\n") == shape, "the shape has control codes");
    } catch (const text::Error& error) {
      require(!std::string_view(error.what()).starts_with("cannot guess a shape: the best guess"),
              error.what());
      throw;
    }
  });
}

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() < 255 && name.find('/') == std::string_view::npos &&
         name != "." && name != ".." && text::printable(name) == name;
}

void check_post(std::string_view json) {
  receive::Post post;
  if (!succeeds([&] { post = receive::parse_post(json); })) return;
  const receive::Folder folder = receive::folder_for(post);
  require(is_plain_name(folder.name) && folder.name[0] != '-', "the folder's name is not safe");
  for (const std::string& warning : folder.warnings)
    require(text::printable(warning) == warning, "a warning has control codes");
  text::Yaml settings;
  require(succeeds([&] { settings = text::Yaml("clove.yaml", folder.files.at("clove.yaml")); }),
          "clove.yaml cannot be read");
  for (const char* key : {"input-file", "output-file"})
    require(is_plain_name(settings[key].text("none")), "a file's name is not safe");
}

// A whole request, or only the JSON in one.
void fuzz_posts(std::string_view bytes) {
  receive::Request whole;
  whole.feed(bytes);
  receive::Request pieces;
  for (const char& byte : bytes) pieces.feed({&byte, 1});
  if (whole.is_complete() && pieces.is_complete())
    require(whole.body() == pieces.body(), "the body depends on how it arrives");
  const receive::Reply reply = whole.refusal().value_or(receive::Reply{});
  require(text::printable(reply.text) == reply.text, "a refusal has control codes");
  require(reply.status != 403 || !pieces.is_complete(), "a page's post is taken in pieces");
  check_post(whole.is_complete() ? whole.body() : bytes);
}

const FuzzTarget samples_target("samples", fuzz_samples);
const FuzzTarget posts_target("posts", fuzz_posts);

}  // namespace
}  // namespace clove::test
