#include "framework/hook.h"

namespace {

std::wstring variable(const wchar_t* name) {
  wchar_t text[32] = {};
  GetEnvironmentVariableW(name, text, std::size(text));
  return text;
}

int ask(Question question, IUnknown* subject, int first, int second, void* result) {
  using Answerer = int (*)(Question, IUnknown*, int, int, void*);
  static const auto answerer = reinterpret_cast<Answerer>(std::stoll(variable(L"DESKHAND_RIG_HOOK")));
  return answerer(question, subject, first, second, result);
}

}  // namespace

Level targetLevel() {
  static const Level level = [] {
    const std::wstring target = GetModuleHandleW(L"coreclr.dll") ? variable(L"DESKHAND_RIG_FRAMEWORK") : L"";
    return target == L"4.8" ? Level48 : target == L"4.7.2" ? Level472 : target == L"4.5" ? Level45 : Never;
  }();
  return level;
}

Managed::Managed(IUnknown* object) : object_(query<IUnknown>(object)), classes_(text(Question::Classes)) {}

int Managed::number(Question question) const { return ask(question, object_, 0, 0, nullptr); }

std::wstring Managed::text(Question question, int index) const {
  BSTR text = nullptr;
  ask(question, object_, index, 0, &text);
  return takeString(text).text();
}

Com<IUnknown> Managed::object(Question question, int first, int second) const {
  Com<IUnknown> found;
  ask(question, object_, first, second, found.put());
  return found;
}

Value Managed::bounds() const {
  RECT bounds{};
  return ask(Question::Bounds, object_, 0, 0, &bounds) ? Value(bounds) : Value();
}
