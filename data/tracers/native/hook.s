# Called before each hooked instruction, with its site's number on the stack and its memory operand's
# address in %r11. It calls tilescope_step on a stack of its own, and changes no register or flag.
	.text
tilescope_hook:
	.set place, 0
	.irp name, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15
	movq %\name, tilescope_registers+place(%rip)
	.set place, place + 8
	.endr
	.irp number, 0, 1, 2, 3, 4, 5, 6, 7
	movups %xmm\number, tilescope_registers+128+16*\number(%rip)
	.endr
	lahf
	seto %al
	movl 8(%rsp), %edi
	leaq tilescope_stack+65536(%rip), %rsp
	pushq %rax
	pushq %rax
	movq %r11, %rsi
	call tilescope_step
	popq %rax
	addb $127, %al
	sahf
	.set place, 0
	.irp name, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10
	movq tilescope_registers+place(%rip), %\name
	.set place, place + 8
	.endr
	.irp number, 0, 1, 2, 3, 4, 5, 6, 7
	movups tilescope_registers+128+16*\number(%rip), %xmm\number
	.endr
	movq tilescope_r11(%rip), %r11
	ret $8
	.lcomm tilescope_r11, 8
	.local tilescope_stack
	.comm tilescope_stack, 65536, 16
	.comm tilescope_registers, 256, 16
