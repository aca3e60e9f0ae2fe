abi = find_program('abi.py')
test('abi-symbols', abi, args: ['symbols', libcgt.get_shared_lib()], suite: 'abi')

# The baseline describes a 64-bit build, and the types are read from the debug information.
if find_program('abidiff', required: false).found() and get_option('debug') and cc.sizeof('void *') == 8
  test('abi-types', abi, args: ['types', libcgt.get_shared_lib()], suite: 'abi', timeout: 120)
endif
