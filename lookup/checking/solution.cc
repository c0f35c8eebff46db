#include "lookup/checking/solution.h"

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "io/file_descriptor.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/text_decoder.h"
#include "io/unicode.h"
#include "io/wording.h"
#include "lookup/checking/harness_sources.h"
#include "lookup/checking/process.h"
#include "lookup/checking/source_outline.h"
#include "lookup/checking/workshop.h"

namespace hopbase {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// A solution's source, copied to the workshop as UTF-8.
struct Source {
  std::string name;  // starts with "./", so that no tool takes it for an option
  std::string folder;  // of the original, for what it includes or imports
  SourceOutline outline;
  bool is_class = false;
};

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

absl::StatusOr<std::string> ReadAsUtf8(const std::string& path) {
  constexpr size_t kMaxBytes = size_t{256} << 20;
  ASSIGN_OR_RETURN(const FileDescriptor file, FileDescriptor::OpenToRead(path));
  const ByteSource source = DecodeText(FileSource(file.get(), path));
  std::string bytes;
  for (std::array<char, 65536> buffer{}; bytes.size() <= kMaxBytes;) {
    ASSIGN_OR_RETURN(const size_t count, source(buffer));
    if (count == 0) return ValidUtf8(bytes);
    bytes.append(buffer.data(), count);
  }
  return absl::InvalidArgumentError(
      absl::StrCat(path, ": is too large for a source file"));
}

// The tool that the variable names, or else the first of `names` on PATH.
std::variant<Words, CompileError> FindTool(const char* variable, Words names) {
  Words options;
  if (const char* chosen =
          variable != nullptr ? std::getenv(variable) : nullptr) {
    options = absl::StrSplit(chosen, ' ', absl::SkipEmpty());
  }
  if (!options.empty()) {
    names = {options.front()};
    options.erase(options.begin());
  }
  for (const std::string& name : names) {
    if (const std::optional<std::string> path = FindProgram(name))
      return Words{*path} + options;
  }
  return CompileError{absl::StrCat("No compiler or interpreter found: install ",
                                   absl::StrJoin(names, " or "),
                                   ", and put it on PATH.")};
}

// Tries the commands in turn. If none works, the first one's complaint counts.
absl::StatusOr<Build> Compile(const Workshop& workshop,
                              const std::vector<Words>& attempts,
                              Solution solution) {
  std::optional<CompileError> error;
  for (const Words& command : attempts) {
    ASSIGN_OR_RETURN(const Finished finished,
                     Run(workshop, {.command = command}));
    if (finished.end == Finished::End::kSuccess) return solution;
    if (error) continue;
    error = {absl::StrCat(
        finished.end == Finished::End::kTimedOut
            ? "The compiler took too long.\n"
            : "The solution does not compile:\n",
        absl::StripTrailingAsciiWhitespace(finished.output + finished.errors))};
  }
  return *error;
}

absl::StatusOr<Build> BuildNative(const Workshop& workshop,
                                  const Words& compiler, const Source& source,
                                  const Words& inputs, const Words& standards) {
  std::vector<Words> attempts;
  for (const std::string& standard : standards) {
    attempts.push_back(compiler +
                       Words{standard, "-O2", "-w", "-DONLINE_JUDGE", "-iquote",
                             source.folder} +
                       inputs +
                       Words{"-o", "hopbase_program", "-lm", "-pthread"});
  }
  return Compile(workshop, attempts,
                 {.command = {workshop.folder() + "/hopbase_program"},
                  .is_class = source.is_class,
                  .startup_seconds = 0.005});
}

absl::StatusOr<Build> BuildC(const Workshop& workshop, const Words& compiler,
                             const Source& source) {
  return BuildNative(workshop, compiler, source, {"-x", "c", source.name},
                     {"-std=gnu17", "-std=gnu89"});
}

absl::StatusOr<Build> BuildCpp(const Workshop& workshop, const Words& compiler,
                               const Source& source) {
  Words inputs = {"-x", "c++", source.name};
  if (source.is_class) {
    RETURN_IF_ERROR(workshop
                        .Write("hopbase_adapter.cc",
                               absl::StrCat("#include \"", source.name, "\"\n",
                                            harness_sources::adapter()))
                        .status());
    RETURN_IF_ERROR(
        workshop.Write("hopbase_caller.cc", harness_sources::caller())
            .status());
    inputs = {"hopbase_adapter.cc", "hopbase_caller.cc", "-Wl,--wrap=main"};
  }
  // Old solutions use names, such as `data`, that newer standards have taken.
  return BuildNative(workshop, compiler, source, inputs,
                     {"-std=gnu++20", "-std=gnu++14"});
}

absl::StatusOr<Build> BuildJava(const Workshop& workshop, const Words& javac,
                                const Source& source) {
  const SourceOutline& outline = source.outline;
  // The java beside javac runs what that compiles.
  std::optional<std::string> java =
      FindProgram((fs::path(javac.front()).parent_path() / "java").string());
  if (!java) java = FindProgram("java");
  if (!java)
    return CompileError{
        "No interpreter found: install java, and put it on PATH."};
  // Without performance data, the JVM writes nothing outside the workshop.
  const Words fast_start = {"-XX:-UsePerfData", "-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1"};
  Words compile = javac;
  for (const std::string& option : fast_start) compile.push_back("-J" + option);
  compile = compile + Words{"-encoding", "UTF-8",   "-nowarn",
                            "-d",        "classes", source.name};
  Words run = Words{*java} + fast_start +
              Words{"-Xss64m", "-DONLINE_JUDGE=true", "-cp", "classes"};
  std::error_code error;
  fs::create_directory(workshop.folder() + "/classes", error);

  if (source.is_class) {
    RETURN_IF_ERROR(
        workshop.Write("HopbaseCaller.java", harness_sources::HopbaseCaller())
            .status());
    compile.emplace_back("HopbaseCaller.java");
    run = run + Words{"HopbaseCaller", outline.package_prefix + "Checkers"};
  } else {
    run.push_back(outline.package_prefix + outline.main_class);
  }
  ASSIGN_OR_RETURN(Build build,
                   Compile(workshop, {compile},
                           {.command = run, .is_class = source.is_class}));
  if (std::holds_alternative<Solution>(build) && !source.is_class &&
      outline.main_class.empty()) {
    return CompileError{"The solution has no main method to run."};
  }
  return build;
}

absl::StatusOr<Build> BuildPython(const Workshop& workshop, const Words& python,
                                  const Source& source) {
  const char* search_path = std::getenv("PYTHONPATH");
  setenv("PYTHONPATH",
         (search_path != nullptr ? absl::StrCat(search_path, ":", source.folder)
                                 : source.folder)
             .c_str(),
         1);
  Words run = python + Words{"-B"};
  if (source.is_class) {
    RETURN_IF_ERROR(
        workshop.Write("hopbase_caller.py", harness_sources::hopbase_caller())
            .status());
    run.emplace_back("hopbase_caller.py");
  }
  run.push_back(source.name);
  return Compile(
      workshop, {python + Words{"-m", "py_compile", source.name}},
      {.command = run, .is_class = source.is_class, .startup_seconds = 0.04});
}

struct Language {
  Words extensions;
  const char* variable;  // that may name the tool
  Words tools;
  absl::StatusOr<Build> (*build)(const Workshop&, const Words& tool,
                                 const Source&);
};

std::optional<Language> LanguageOf(const std::string& path) {
  const std::string extension = fs::path(path).extension();
  for (const Language& language :
       {Language{{".cpp", ".cc", ".cxx", ".c++", ".C"},
                 "CXX",
                 {"g++", "clang++", "c++"},
                 BuildCpp},
        Language{{".c"}, "CC", {"gcc", "clang", "cc"}, BuildC},
        Language{{".java"}, nullptr, {"javac"}, BuildJava},
        Language{
            {".py"}, "PYTHON", {"python3", "pypy3", "python"}, BuildPython}}) {
    for (const std::string& known : language.extensions) {
      if (extension == known || absl::AsciiStrToLower(extension) == known)
        return language;
    }
  }
  return std::nullopt;
}

}  // namespace

absl::StatusOr<Build> BuildSolution(const Workshop& workshop,
                                    const std::string& path,
                                    bool may_be_class) {
  const std::optional<Language> language = LanguageOf(path);
  if (!language) {
    return UsageError(absl::StrCat(Quoted(path),
                                   " is not C++, C, Java or Python source; to "
                                   "run a program, put -- before it"));
  }
  ASSIGN_OR_RETURN(const std::string text, ReadAsUtf8(path));
  std::error_code error;
  Source source{
      .name = "./" + fs::path(path).filename().string(),
      .folder = fs::absolute(path, error).parent_path(),
      .outline = SourceOutline::Of(text, language->build == BuildPython)};
  source.is_class = may_be_class && source.outline.defines_checkers &&
                    language->build != BuildC;
  if (language->build == BuildJava) {
    // Java insists that a file is named after its public class.
    source.name = absl::StrCat("./",
                               source.outline.public_class.empty()
                                   ? "Solution"
                                   : source.outline.public_class,
                               ".java");
  } else if (source.is_class || language->build == BuildPython) {
    // An #include cannot spell every name, and a queue.py would hide a module.
    source.name =
        language->build == BuildPython ? "./solution.py" : "./solution.cpp";
  }
  RETURN_IF_ERROR(workshop.Write(source.name, text).status());

  const std::variant<Words, CompileError> tool =
      FindTool(language->variable, language->tools);
  if (const auto* missing = std::get_if<CompileError>(&tool)) return *missing;
  return language->build(workshop, std::get<Words>(tool), source);
}

absl::StatusOr<Solution> CommandSolution(std::vector<std::string> command) {
  const std::optional<std::string> program = FindProgram(command.front());
  if (!program && absl::StrContains(command.front(), '/'))
    return SystemError(command.front(), "run", ENOENT);
  if (!program) {
    return UsageError(absl::StrCat(
        Quoted(command.front()),
        " is not on PATH; for a program in this folder, put ./ before it"));
  }
  command.front() = *program;
  return Solution{.command = std::move(command),
                  .runs_in_workshop = false,
                  .startup_seconds = 0.02};
}

}  // namespace hopbase
