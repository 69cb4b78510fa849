# Builds tilescope.html with Emscripten. `make web` runs this in the build folder, and gives it
# srcdir, VERSION, the catalogue and the compiler's warnings.

# All of the interactive program, with this folder's files in place of those of the same names.
folders = base command content gfx kliza modes puzzles screens shell store tetromino text ui web
seams = base/i18n.c base/worker.c store/storage.c
sources := $(filter-out $(seams),$(shell cd $(srcdir)/src && find $(folders) -name '*.c'))
objects = $(sources:%.c=web/%.o) web/embedded_files.o

defines = -D_GNU_SOURCE -DCOOPERATIVE_WORKERS -DPACKAGE='"tilescope"' -DVERSION='"$(VERSION)"'
compile = emcc $(filter -std=% -W%,$(warnings)) -Wno-unknown-warning-option $(defines) -I$(srcdir)/src -O2 -MMD -MP -c
# Debian's emcc does not find its own node modules without this.
export NODE_PATH := $(NODE_PATH):/usr/share/nodejs

tilescope.html: web/program.js $(wildcard $(srcdir)/data/web/*)
	@echo '  GEN      $@'
	@python3 $(srcdir)/data/web/pack.py web/program.js web/program.wasm $(catalogue) >$@.new
	@mv $@.new $@

# ASYNCIFY is for the fibers of worker.c.
web/program.js: $(objects) $(catalogue) $(srcdir)/src/web/web.mk
	@echo '  EMCC     $@'
	@emcc -O2 --no-entry -o $@ $(objects) --embed-file $(catalogue)@/ko.mo \
	  -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=createProgram -sASYNCIFY \
	  -sTOTAL_STACK=4MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB \
	  -sEXPORTED_FUNCTIONS=_Web_receive,_Web_work,_Web_has_work,_malloc \
	  -sEXPORTED_RUNTIME_METHODS=FS,stringToUTF8,lengthBytesUTF8

web/embedded_files.o: embedded_files.c
	@mkdir -p $(@D)
	@$(compile) -o $@ $<

web/%.o: $(srcdir)/src/%.c
	@echo '  EMCC     $@'
	@mkdir -p $(@D)
	@$(compile) -o $@ $<

-include $(objects:.o=.d)
