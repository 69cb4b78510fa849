#include "watch/native/assembly.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../data/tracers/native/sites.h"

typedef struct {
  const char *start;
  int length;
} Text;

typedef struct {
  Text text;
  int kind;  /* a register, CONSTANT, VARIABLE or ELEMENT */
  int width; /* of a register */
  int32_t number;
  int base, index, scale; /* of an address; the registers are CONSTANT if absent */
} Operand;

typedef struct {
  Text name;
  Operand operands[3];
  int count;
} Instruction;

typedef struct {
  const char *file;
  bool follows_values;
  Buffer *hooked, sites;
  int site_count;
  uint64_t user_files; /* a bit for each number that the assembly has for the source */
  int function, line;
  bool is_user, is_prologue, has_entered;
} Hooking;

static bool is(Text text, const char *word) {
  return (int)strlen(word) == text.length && memcmp(text.start, word, (size_t)text.length) == 0;
}

static bool begins(Text text, const char *word) {
  return (int)strlen(word) <= text.length && memcmp(text.start, word, strlen(word)) == 0;
}

static Text after(Text text, int count) {
  return (Text){text.start + count, text.length - count};
}

/* Where the word is, or -1. */
static int find(Text text, const char *word) {
  for (int at = 0; at < text.length; at++)
    if (begins(after(text, at), word))
      return at;
  return -1;
}

static Text trim(Text text) {
  while (text.length > 0 && isspace((uint8_t)text.start[0]))
    text = after(text, 1);
  while (text.length > 0 && isspace((uint8_t)text.start[text.length - 1]))
    text.length--;
  return text;
}

static Text next_line(const char **at) {
  Text line = {*at, (int)strcspn(*at, "\n")};
  *at += line.length + ((*at)[line.length] != '\0');
  return line;
}

/* Reading instructions. */

/* CONSTANT if it is none that we follow. */
static int register_of(Text name, int *width) {
  static const char *const names[][4] = {
      {"%al", "%ax", "%eax", "%rax"},  {"%cl", "%cx", "%ecx", "%rcx"},
      {"%dl", "%dx", "%edx", "%rdx"},  {"%bl", "%bx", "%ebx", "%rbx"},
      {"%spl", "%sp", "%esp", "%rsp"}, {"%bpl", "%bp", "%ebp", "%rbp"},
      {"%sil", "%si", "%esi", "%rsi"}, {"%dil", "%di", "%edi", "%rdi"}};
  bool is_vector = begins(name, "%xmm");
  if (is_vector || (begins(name, "%r") && is_digit(name.start[2]))) {
    char *end;
    long number = strtol(name.start + (is_vector ? 4 : 2), &end, 10) + (is_vector ? XMM0 : 0);
    *width = is_vector ? 16 : *end == 'b' ? 1 : *end == 'w' ? 2 : *end == 'd' ? 4 : 8;
    return (int)clamp_i64(number, 0, CONSTANT);
  }
  for (int number = 0; number < LENGTH(names); number++)
    for (int size = 0; size < 4; size++)
      if (is(name, names[number][size])) {
        *width = 1 << size;
        return number;
      }
  return CONSTANT;
}

static Operand read_operand(Text text) {
  Operand operand = {
      .text = text, .kind = CONSTANT, .base = CONSTANT, .index = CONSTANT, .scale = 1};
  int open = find(text, "(");
  operand.number = (int32_t)strtoll(text.start + begins(text, "$"), NULL, 0);
  if (begins(text, "%") || begins(text, "$") || find(text, "@") >= 0) {
    operand.kind = register_of(text, &operand.width);
    return operand;
  }
  const char *at = text.start + open;
  for (int part = 0, width; open >= 0 && part < 3 && (*at == '(' || *at == ','); part++) {
    Text word = {at + 1, (int)strcspn(at + 1, ",)\n")};
    at += word.length + 1;
    if (part == 2)
      operand.scale = (int)strtol(word.start, NULL, 10);
    else
      *(part == 0 ? &operand.base : &operand.index) = register_of(trim(word), &width);
  }
  bool is_fixed = operand.base == RBP || operand.base == RSP || operand.base == CONSTANT;
  operand.kind = is_fixed && operand.index == CONSTANT ? VARIABLE : ELEMENT;
  return operand;
}

/* False for a label, a directive or a comment. */
static bool read_instruction(Text line, Instruction *instruction) {
  if (!begins(line, "\t") || line.length < 2 || !islower((uint8_t)line.start[1]))
    return false;
  int comment = find(line, "#");
  line = trim((Text){line.start, comment < 0 ? line.length : comment});
  *instruction =
      (Instruction){.name = {line.start, min_int(line.length, (int)strcspn(line.start, " \t;"))}};
  Text rest = trim(after(line, instruction->name.length));
  for (int at = 0, start = 0, depth = 0; rest.length > 0 && at <= rest.length; at++)
    if (at < rest.length && (rest.start[at] != ',' || depth > 0)) {
      depth += (rest.start[at] == '(') - (rest.start[at] == ')');
    } else if (instruction->count < LENGTH(instruction->operands)) {
      instruction->operands[instruction->count++] =
          read_operand(trim((Text){rest.start + start, at - start}));
      start = at + 1;
    }
  return true;
}

static int width_of_letter(char letter) {
  return letter == 'b' ? 1 : letter == 'w' ? 2 : letter == 'l' || letter == 'd' ? 4 : 8;
}

static bool is_named(const Instruction *instruction, const char *stem) {
  return begins(instruction->name, stem) && instruction->name.length <= (int)strlen(stem) + 1;
}

/* Library functions, by their names as the linker has them. */

static Callee method_of(Text name, int32_t *type) {
  static const char *const queues[] = {"St5queueI", "St5dequeI", "St5stackI", "St14priority_queueI",
                                       "St7__cxx114listI"};
  static const struct {
    const char *name;
    Callee callee;
  } methods[] = {{"E4pushE", CALLS_PUSH},
                 {"E9push_backE", CALLS_PUSH},
                 {"E10push_frontE", CALLS_PUSH},
                 {"E7emplaceI", CALLS_EMPLACE},
                 {"E12emplace_backI", CALLS_EMPLACE},
                 {"E13emplace_frontI", CALLS_EMPLACE},
                 {"E5frontEv", CALLS_PEEK},
                 {"E4backEv", CALLS_PEEK},
                 {"E3topEv", CALLS_PEEK},
                 {"E3popEv", CALLS_POP},
                 {"E9pop_frontEv", CALLS_POP},
                 {"E8pop_backEv", CALLS_POP},
                 {"EixEm", CALLS_INDEX},
                 {"E2atEm", CALLS_INDEX},
                 {"EdeEv", CALLS_LOOK},
                 {"EptEv", CALLS_LOOK}};
  name = after(name, begins(name, "_ZNK") ? 4 : begins(name, "_ZN") ? 3 : name.length);
  bool is_queue = false;
  for (int i = 0; i < LENGTH(queues); i++)
    is_queue |= begins(name, queues[i]);
  for (int i = 0; i < LENGTH(methods); i++) {
    int end = find(name, methods[i].name);
    Callee callee = methods[i].callee;
    if (end < 0)
      continue;
    for (int at = 0; at < end; at++)
      *type = (*type * 31 + (uint8_t)name.start[at]) % 16777213 + 1;
    if (is_queue || callee < CALLS_PUSH)
      return callee;
    bool is_vector = begins(name, "St6vectorI") && !begins(name, "St6vectorIb");
    return callee == CALLS_PEEK               ? CALLS_LOOK
           : callee != CALLS_POP && is_vector ? CALLS_APPEND
                                              : CALLS_OTHER;
  }
  return CALLS_OTHER;
}

static Callee callee_of(Text name, int32_t *type) {
  static const struct {
    const char *name;
    Callee callee;
  } functions[] = {{"scanf", CALLS_SCANF},     {"fscanf", CALLS_FSCANF},
                   {"sscanf", CALLS_FSCANF},   {"memset", CALLS_MEMSET},
                   {"memmove", CALLS_MEMMOVE}, {"memcpy", CALLS_MEMMOVE},
                   {"qsort", CALLS_QSORT},     {"fmax", CALLS_FMAX},
                   {"fmin", CALLS_FMIN},       {"_ZNSt14_Bit_referenceaSEb", CALLS_SET_BIT}};
  name.length = min_int(name.length, (int)strcspn(name.start, "@"));
  name = after(name, begins(name, "__isoc") ? min_int(name.length, (int)strlen("__isoc99_")) : 0);
  for (int i = 0; i < LENGTH(functions); i++)
    if (is(name, functions[i].name))
      return functions[i].callee;
  if (begins(name, "_ZNSirsER") && strchr("stijlmxy", name.start[name.length - 1]))
    return CALLS_EXTRACT;
  return method_of(name, type);
}

/* Writing hooks. */

static void add_hook(Hooking *hooking, Site site, Text address) {
  bool is_notable = site.operation >= OP_ENTER || site.to > CONSTANT || site.from == ELEMENT ||
                    site.with == ELEMENT;
  if (!hooking->follows_values && !(hooking->is_user && is_notable))
    return;
  Buffer_add_text(hooking->hooked, "\tmovq %r11, tilescope_r11(%rip)\n");
  if (address.length > 0)
    Buffer_printf(hooking->hooked, "\tleaq %.*s, %%r11\n", address.length, address.start);
  Buffer_printf(hooking->hooked, "\tpushq $%d\n\tcall tilescope_hook\n", hooking->site_count++);
  Buffer_printf(&hooking->sites, "\t.byte %d,%d,%d,%d,%d,%d,%d,%d\n\t.long %d,%d\n", site.operation,
                site.callee, site.from, site.with, site.to, site.width, site.result_width,
                site.is_prologue, hooking->is_user ? hooking->line : 0, site.number);
}

static Site plain_site(Operation operation, int32_t number) {
  return (Site){.operation = (uint8_t)operation,
                .from = CONSTANT,
                .with = CONSTANT,
                .to = CONSTANT,
                .width = 8,
                .result_width = 8,
                .number = number};
}

static void hook_values(Hooking *hooking, Operation operation, int width, Operand to, Operand with,
                        Operand from) {
  if ((to.kind == CONSTANT && operation != OP_COMPARE) || to.kind == RSP || to.kind == RBP)
    return;
  bool keeps_argument = operation == OP_MOVE && from.kind < CONSTANT && to.kind == VARIABLE;
  hooking->is_prologue &= operation == OP_MOVE && from.kind < CONSTANT;
  Site site = {.operation = (uint8_t)operation,
               .from = (uint8_t)from.kind,
               .with = (uint8_t)with.kind,
               .to = (uint8_t)to.kind,
               .width = (uint8_t)width,
               .result_width = (uint8_t)width,
               .is_prologue = hooking->is_prologue && keeps_argument,
               .number = from.kind == CONSTANT ? from.number : with.number};
  add_hook(hooking, site,
           to.kind > CONSTANT     ? to.text
           : with.kind > CONSTANT ? with.text
           : from.kind > CONSTANT ? from.text
                                  : (Text){"", 0});
}

static const Operand ZERO = {.kind = CONSTANT};

static void hook_move(Hooking *hooking, int width, Operand to, Operand from) {
  hook_values(hooking, OP_MOVE, width, to, ZERO, from);
}

static int width_of_move(const Instruction *instruction) {
  Text name = instruction->name;
  const Operand *from = &instruction->operands[0];
  if (is(name, "movss") || is(name, "movsd"))
    return name.start[4] == 's' ? 4 : 8;
  if (begins(name, "movs") || begins(name, "movz"))
    return width_of_letter(name.start[4]);
  if (begins(name, "cvt"))
    return from->width ? min_int(from->width, 8) : 4;
  if (begins(name, "movap") || begins(name, "movup") || begins(name, "movdq"))
    return 16;
  return width_of_letter(name.start[name.length - 1]);
}

/* Compilers add with this instruction too. */
static void hook_address(Hooking *hooking, int width, Operand to, Operand sum) {
  Operand base = {.kind = sum.kind == ELEMENT ? sum.base : CONSTANT};
  Operand other = {.kind = sum.index, .number = sum.number};
  bool is_plain = sum.scale == 1 && (sum.index == CONSTANT || sum.number == 0);
  if (sum.kind == VARIABLE)
    hook_move(hooking, width, to, ZERO);
  else
    hook_values(hooking, is_plain ? OP_ADD : OP_MIX, width, to, base, other);
}

static void hook_one_operand(Hooking *hooking, const Instruction *instruction, int width) {
  static const Operand pushed = {.text = {"-8(%rsp)", 8}, .kind = VARIABLE};
  static const Operand popped = {.text = {"(%rsp)", 6}, .kind = VARIABLE};
  Operand only = instruction->operands[0];
  if (is_named(instruction, "push")) {
    /* A hook has one address, so from memory to memory goes by way of a spare register's name. */
    Operand spare = {.kind = REGISTERS - 1};
    if (only.kind > CONSTANT)
      hook_move(hooking, 8, spare, only);
    if (only.kind != RBP && hooking->follows_values)
      hook_move(hooking, 8, pushed, only.kind > CONSTANT ? spare : only);
  } else if (is_named(instruction, "pop")) {
    hook_move(hooking, 8, only, popped);
  } else if (is_named(instruction, "neg")) {
    hook_values(hooking, OP_SUBTRACT, width, only, ZERO, only);
  } else if (find(instruction->name, "div") >= 0 || find(instruction->name, "mul") >= 0) {
    hook_move(hooking, 8, (Operand){.kind = RAX}, ZERO);
    hook_move(hooking, 8, (Operand){.kind = RDX}, ZERO);
  } else if (begins(instruction->name, "set")) {
    hook_move(hooking, 1, only, ZERO);
  }
}

static void hook_two_operands(Hooking *hooking, const Instruction *instruction, int width) {
  Text name = instruction->name;
  Operand from = instruction->operands[0];
  Operand with = instruction->operands[1];
  Operand to = instruction->operands[instruction->count - 1];
  if (begins(name, "mov") || begins(name, "cvt")) {
    hook_move(hooking, width_of_move(instruction), to, from);
  } else if (begins(name, "cmov")) {
    /* Clang ends the name with the width, and GCC does not. */
    int condition =
        name.length - 4 -
        (name.length > 5 && strchr("wlq", name.start[name.length - 1]) && !is(name, "cmovnl"));
    Buffer_printf(hooking->hooked, "\tj%.*s 98f\n\tjmp 99f\n98:\n", condition, name.start + 4);
    hook_move(hooking, width, to, from);
    Buffer_add_text(hooking->hooked, "99:\n");
  } else if (is_named(instruction, "lea")) {
    hook_address(hooking, width, to, from);
  } else if (is_named(instruction, "cmp") || find(name, "comis") >= 0) {
    hook_values(hooking, OP_COMPARE, min_int(width, 8), ZERO, with, from);
  } else if (is_named(instruction, "test")) {
    hook_values(hooking, OP_COMPARE, width, ZERO, from.kind == with.kind ? with : ZERO, ZERO);
  } else {
    Operation operation = is_named(instruction, "add")    ? OP_ADD
                          : is_named(instruction, "sub")  ? OP_SUBTRACT
                          : is_named(instruction, "imul") ? OP_MULTIPLY
                                                          : OP_MIX;
    hook_values(hooking, operation, min_int(width, 8), to, with, from);
  }
}

static void add_line(const Hooking *hooking, Text line) {
  Buffer_add(hooking->hooked, line.start, (size_t)line.length);
  Buffer_add_char(hooking->hooked, '\n');
}

static void hook_instruction(Hooking *hooking, Text line, const Instruction *instruction) {
  const Text nowhere = {"", 0};
  Text name = instruction->name;
  if (!hooking->has_entered)
    add_hook(hooking, plain_site(OP_ENTER, hooking->function), nowhere);
  hooking->has_entered = true;
  int width = instruction->count > 0 ? instruction->operands[instruction->count - 1].width : 0;
  width = width ? width : width_of_letter(name.start[name.length - 1]);
  bool is_call = is_named(instruction, "call") && instruction->count > 0;
  Site site = plain_site(OP_CALL, 0);
  if (is_call) {
    hooking->is_prologue = false;
    site.callee = (uint8_t)callee_of(instruction->operands[0].text, &site.number);
    add_hook(hooking, site, nowhere);
  } else if (is_named(instruction, "ret")) {
    add_hook(hooking, plain_site(OP_LEAVE, hooking->function), nowhere);
  } else if (is(name, "rep")) {
    int at = max_int(find(line, "stos"), find(line, "movs"));
    site = plain_site(find(line, "stos") >= 0 ? OP_FILL : OP_COPY, 0);
    site.width = (uint8_t)width_of_letter(line.start[at + 4]);
    if (at >= 0)
      add_hook(hooking, site, nowhere);
  } else if (instruction->count == 1) {
    hook_one_operand(hooking, instruction, width);
  } else if (instruction->count > 1) {
    hook_two_operands(hooking, instruction, width);
  }
  add_line(hooking, line);
  site.operation = OP_BACK;
  if (is_call)
    add_hook(hooking, site, nowhere);
}

/* Whose code is it? */

/* The line that a .loc directive gives, if it is in the user's file, or else 0. */
static int user_line(const Hooking *hooking, Text directive) {
  char *end;
  long file = strtol(directive.start + strlen("\t.loc"), &end, 10);
  bool is_users = file >= 0 && file < 64 && hooking->user_files >> file & 1;
  return is_users ? (int)strtol(end, NULL, 10) : 0;
}

static bool is_location(Text line) {
  return begins(line, "\t.loc ") || begins(line, "\t.loc\t");
}

static void note_file(Hooking *hooking, Text line) {
  long number = strtol(line.start + strlen("\t.file"), NULL, 10);
  int at = find(line, hooking->file);
  if (at > 0 && number >= 0 && number < 64 && strchr("/\"", line.start[at - 1]) &&
      line.start[at + (int)strlen(hooking->file)] == '"')
    hooking->user_files |= (uint64_t)1 << number;
}

/* What the compiler writes for a type or a global. */
static bool is_housekeeping(Text name) {
  static const char *const signs[] = {"C1E", "C2E", "D0E", "D1E", "D2E", "aSE"};
  for (int i = 0; i < LENGTH(signs); i++)
    if (begins(name, "_ZN") && find(name, signs[i]) >= 0)
      return true;
  return find(name, "_GLOBAL__") >= 0 || find(name, "__static_init") >= 0 ||
         begins(name, "__cxx_global");
}

/* Sets the first line of the function that begins at `at`, and says whether it is the user's. A
 * helper such as max, which works on its arguments alone, counts as part of its caller's line. */
static bool is_users_function(Hooking *hooking, Text name, const char *at) {
  bool is_helper = !is(name, "main");
  hooking->line = -1;
  for (Text line; *at && !begins(line = next_line(&at), "\t.cfi_endproc");) {
    Instruction instruction;
    if (begins(line, "\t.file")) {
      note_file(hooking, line);
    } else if (is_location(line) && hooking->line < 0) {
      hooking->line = user_line(hooking, line);
      if (hooking->line == 0)
        return false;
    } else if (is_helper && read_instruction(line, &instruction) && instruction.count > 0) {
      const Operand *last = &instruction.operands[instruction.count - 1];
      bool changes_global = last->kind == VARIABLE && last->base == CONSTANT &&
                            instruction.count > 1 && !is_named(&instruction, "cmp");
      bool has_element = last->kind == ELEMENT || instruction.operands[0].kind == ELEMENT;
      is_helper = !is_named(&instruction, "call") && !changes_global &&
                  (!has_element || is_named(&instruction, "lea"));
    }
  }
  return hooking->line > 0 && !is_helper && !is_housekeeping(name);
}

void Assembly_add_hooks(const char *assembly, const char *file, bool follows_values,
                        Buffer *hooked) {
  Hooking hooking = {.file = file, .follows_values = follows_values, .hooked = hooked};
  bool is_in_function = false;
  for (const char *at = assembly; *at;) {
    Text line = next_line(&at);
    Instruction instruction;
    if (is_in_function && (follows_values || hooking.is_user) &&
        read_instruction(line, &instruction)) {
      hook_instruction(&hooking, line, &instruction);
      continue;
    }
    if (begins(line, "\t.file")) {
      note_file(&hooking, line);
    } else if (is_location(line)) {
      hooking.line = user_line(&hooking, line) > 0 ? user_line(&hooking, line) : hooking.line;
    } else if (begins(line, "\t.type") && find(line, "@function") >= 0) {
      Text name = trim(after(line, (int)strlen("\t.type")));
      name.length = max_int(find(name, ","), 0);
      hooking.is_user = is_users_function(&hooking, name, at);
      hooking.function++;
      hooking.has_entered = false;
      is_in_function = hooking.is_prologue = true;
    } else if (begins(line, "\t.cfi_endproc")) {
      is_in_function = false;
    }
    /* Clang's assembler takes its own line directives only when it is told to debug. */
    if (!is_location(line) && !begins(line, "\t.file"))
      add_line(&hooking, line);
  }
  Buffer_printf(hooked,
                "\t.section .rodata\n\t.globl tilescope_sites, tilescope_site_count\n\t.balign 4\n"
                "tilescope_site_count:\n\t.long %d\ntilescope_sites:\n",
                hooking.site_count + 1);
  Buffer_add_text(hooked, Buffer_text(&hooking.sites));
  Buffer_free(&hooking.sites);
}
