/* What src/watch/native/assembly.c tells the runtime about each instruction that it hooks. */
#ifndef TILESCOPE_TRACERS_NATIVE_SITES_H
#define TILESCOPE_TRACERS_NATIVE_SITES_H

#include <stdint.h>

/* Operands. The registers are numbered as the processor numbers them. */
enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, XMM0 = 16, REGISTERS = 24 };
enum {
  CONSTANT = REGISTERS, /* the site's number */
  VARIABLE,             /* memory at a fixed place in the frame or the program */
  ELEMENT,              /* memory behind a pointer or an index */
};

typedef enum {
  OP_MOVE, /* to = from */
  OP_ADD,  /* to = with + from */
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_MIX, /* any other way to make `to` of the two */
  OP_COMPARE,
  OP_FILL, /* rep stos */
  OP_COPY, /* rep movs */
  OP_ENTER,
  OP_LEAVE,
  OP_CALL,
  OP_BACK, /* from a call */
} Operation;

/* The library functions whose meaning matters. */
typedef enum {
  CALLS_OTHER,
  CALLS_SCANF,
  CALLS_FSCANF,
  CALLS_EXTRACT, /* cin >> number */
  CALLS_MEMSET,
  CALLS_MEMMOVE,
  CALLS_QSORT,
  CALLS_FMAX,
  CALLS_FMIN,
  CALLS_INDEX,   /* operator[] */
  CALLS_SET_BIT, /* of a vector<bool> */
  CALLS_LOOK,    /* anything else that returns an element's address */
  CALLS_APPEND,  /* to a vector */
  CALLS_PUSH,    /* these four are of the containers that can pop; the site's number is the type */
  CALLS_EMPLACE,
  CALLS_PEEK,
  CALLS_POP,
} Callee;

typedef struct {
  uint8_t operation, callee;
  uint8_t from, with, to;
  uint8_t width, result_width; /* in bytes */
  uint8_t is_prologue;         /* it saves an argument in the frame */
  int32_t line;                /* 0 in a library, or in a helper that counts as one */
  int32_t number;              /* for OP_ENTER and OP_LEAVE, the function */
} Site;

#endif
